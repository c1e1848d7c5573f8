// The first line of a recording, which tells it from any other file.

import { InspectorError } from '@inspector/errors/error';
import { isRecord, parseJson } from '@inspector/json/text';
import type { TapTarget } from './events.ts';

export const TRACE_FORMAT = 'inspector-trace';
export const TRACE_VERSION = 1;
/** How much of a file `readHeader` needs. */
export const HEADER_BYTES = 256 * 1024;

const LF = 0x0a;

export interface TraceHeader {
  format: typeof TRACE_FORMAT;
  version: number;
  server: string;
  /** Present if a tap wrote it. */
  tap?: TapTarget;
}

export class RecordingError extends InspectorError {}

export interface ParsedHeader {
  header: Record<string, unknown>;
  /** Where the events begin, in bytes and in lines. */
  offset: number;
  lines: number;
}

/** Events are found by their position in the file, so it cannot be in another encoding. */
function decodeLine(bytes: Uint8Array, name: string): string {
  try {
    // As a stream, since a line that is too long may be cut inside a character.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch (cause) {
    const hint = 'If it is compressed, unpack it. If it is in another encoding, save it as UTF-8.';
    throw new RecordingError(`${name} is not UTF-8 text.`, { hint, cause });
  }
}

/** `name` is what the file is called in a `RecordingError`. */
export function readHeader(start: Uint8Array, name: string): ParsedHeader {
  let [offset, lines, line] = [0, 0, ''];
  for (; line === '' && offset < start.length; lines++) {
    const end = start.indexOf(LF, offset) + 1 || start.length;
    line = decodeLine(start.subarray(offset, end), name).trim();
    offset = end;
  }
  if (line === '') throw new RecordingError(`${name} is empty.`);
  const header = parseJson(line);
  if (!isRecord(header) || header.format !== TRACE_FORMAT || typeof header.version !== 'number') {
    throw new RecordingError(`${name} is not a recording made by Inspector.`, {
      hint: `A recording is an uncompressed file that begins with the line {"format":"${TRACE_FORMAT}","version":${TRACE_VERSION},…}.`,
    });
  }
  if (header.version > TRACE_VERSION) {
    throw new RecordingError(
      `${name} is a recording of format version ${header.version}, and this Inspector reads up to version ${TRACE_VERSION}.`,
      { hint: 'Update Inspector to open it.' },
    );
  }
  return { header, offset, lines };
}
