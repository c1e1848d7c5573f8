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

export function serialise(event: TraceEvent | TraceHeader): string {
  try {
    return `${JSON.stringify(event)}\n`;
  } catch (error) {
    // Escaping can take a huge text past the longest string that there can be. Base64 cannot.
    if (!('text' in event)) throw error;
    const base64 = event.base64 ?? Buffer.from(event.text).toString('base64');
    return `${JSON.stringify({ ...event, text: event.text.slice(0, GLANCE_BYTES), base64 })}\n`;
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
  const { text, ...rest } = event;
  const fits = (growth: number): boolean => growth * text.length + GLANCE_BYTES < constants.MAX_STRING_LENGTH;
  if (!fits(6) && (!fits(2) || CONTROLS.test(text))) return undefined;
  return { head: `${JSON.stringify(rest).slice(0, -1)},"text":"`, pieces: piecesOf(text), tail: '"}\n' };
}
