// An event as a line of a trace's file.

import { constants } from 'node:buffer';
import type { TraceEvent } from '@inspector/events/events';
import type { TraceHeader } from '@inspector/events/header';

/** The start of a longer event is kept in memory. */
export const GLANCE_BYTES = 1024 * 1024;
const CLIP_LENGTH = 64 * 1024;
const PIECE_LENGTH = 32 * 1024;
/** JSON takes six characters for each of these, and at most two for any other that UTF-8 can give. */
const CONTROLS = /[^\t\n\r -\uFFFF]/;

export type ClippedEvent = TraceEvent & { clipped?: true };

export function clip(event: TraceEvent): ClippedEvent {
  if (!('text' in event) || event.text.length <= CLIP_LENGTH) return event;
  // A copy, since a slice would keep the whole text in memory.
  const text = Buffer.from(event.text.slice(0, CLIP_LENGTH)).toString();
  const base64 = event.base64 && Buffer.from(event.base64.slice(0, CLIP_LENGTH)).toString();
  return { ...event, text, base64, clipped: true };
}

const FRACTIONS = Array.from({ length: 1000 }, (_, part) => `.${String(part).padStart(3, '0')}`);
let latestMs = { value: 0, text: '0' };

/** To the microsecond. Printing the whole number is slow, and in a flood its milliseconds seldom change. */
function timeText(time: number): string {
  const microseconds = Math.round(time * 1000);
  const ms = Math.floor(microseconds / 1000);
  if (ms !== latestMs.value) latestMs = { value: ms, text: String(ms) };
  return latestMs.text + FRACTIONS[microseconds - ms * 1000];
}

function memberCount(event: Record<string, unknown>): number {
  let count = 0;
  for (const key in event) if (event[key] !== undefined) count++;
  return count;
}

/** An event's members, without the closing brace and without a text, which comes last. */
function membersOf(event: TraceEvent): string {
  const start = `{"seq":${event.seq},"time":${timeText(event.time)}`;
  // Most of a flood has nothing but these two, its type and text, and perhaps its direction and HTTP exchange.
  const others = memberCount(event) - 4;
  if (others === 0 && (event.type === 'stderr' || event.type === 'stdout'))
    return `${start},"type":"${event.type}"`;
  if (event.type === 'message' && event.dir === 'in' && others === (event.http === undefined ? 1 : 2))
    return `${start},"type":"message","dir":"in"${event.http === undefined ? '' : `,"http":${event.http}`}`;
  return `${start},${JSON.stringify({ ...event, seq: undefined, time: undefined, text: undefined }).slice(1, -1)}`;
}

export function serialise(event: TraceEvent | TraceHeader): string {
  if (!('seq' in event)) return `${JSON.stringify(event)}\n`;
  if (!('text' in event)) return `${membersOf(event)}}\n`;
  try {
    return `${membersOf(event)},"text":${JSON.stringify(event.text)}}\n`;
  } catch {
    // Escaping can take a huge text past the longest string that there can be. Base64 cannot.
    const base64 = event.base64 ?? Buffer.from(event.text).toString('base64');
    return `${membersOf({ ...event, base64 })},"text":${JSON.stringify(event.text.slice(0, GLANCE_BYTES))}}\n`;
  }
}

export function deserialise(line: string): TraceEvent {
  const event: TraceEvent = JSON.parse(line);
  return event;
}

/** A line whose text is escaped piece by piece, so that no second copy of it is ever in memory. */
export interface LongLine {
  head: string;
  /** Each is the inside of a JSON string. */
  pieces: Iterable<string>;
  tail: string;
}

function* piecesOf(text: string): Generator<string> {
  for (let start = 0, end; start < text.length; start = end) {
    end = start + PIECE_LENGTH;
    // Both halves of a surrogate pair go into one piece.
    if ((text.codePointAt(end - 1) ?? 0) > 0xff_ff) end++;
    yield JSON.stringify(text.slice(start, end)).slice(1, -1);
  }
}

/** For an event with a long text, if its line can be read back as one string. */
export function longLineOf(event: TraceEvent): LongLine | undefined {
  if (!('text' in event) || event.text.length <= GLANCE_BYTES || event.base64 !== undefined) return undefined;
  const { text } = event;
  const fits = (growth: number): boolean => growth * text.length + GLANCE_BYTES < constants.MAX_STRING_LENGTH;
  if (!fits(6) && (!fits(2) || CONTROLS.test(text))) return undefined;
  return { head: `${membersOf(event)},"text":"`, pieces: piecesOf(text), tail: '"}\n' };
}
