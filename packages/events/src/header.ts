// Tells a recording from any other file by its first bytes, so that a wrong one is refused at once.

import { InspectorError } from '@inspector/errors/error';
import { isRecord, parseJson } from '@inspector/json/text';
import { TRACE_FORMAT, TRACE_VERSION } from './events.ts';

/** How much of a file `readHeader` needs. */
export const HEADER_BYTES = 256 * 1024;

const LF = 0x0a;
const OTHER_FORMS: [start: number[], error: string][] = [
  [[0xff, 0xfe], 'is UTF-16, as the > of Windows PowerShell writes. Save it as UTF-8'],
  [[0xfe, 0xff], 'is UTF-16. Save it as UTF-8'],
  [[0x1f, 0x8b], 'is compressed with gzip. Unpack it first'],
  [[0x50, 0x4b], 'is a zip archive. Unpack it first'],
];

export class RecordingError extends InspectorError {}

export interface ParsedHeader {
  header: Record<string, unknown>;
  /** Where the events begin, in bytes and in lines. */
  offset: number;
  lines: number;
}

/** `name` is what the file is called in a `RecordingError`. */
export function readHeader(start: Uint8Array, name: string): ParsedHeader {
  const other = OTHER_FORMS.find(([bytes]) => bytes.every((byte, index) => start[index] === byte));
  if (other) throw new RecordingError(`${name} ${other[1]}.`);
  let [offset, lines, line] = [0, 0, ''];
  for (; line === '' && offset < start.length; lines++) {
    const end = start.indexOf(LF, offset) + 1 || start.length;
    line = new TextDecoder().decode(start.subarray(offset, end)).trim();
    offset = end;
  }
  if (line === '') throw new RecordingError(`${name} is empty.`);
  const header = parseJson(line);
  if (!isRecord(header) || header.format !== TRACE_FORMAT || typeof header.version !== 'number') {
    throw new RecordingError(
      `${name} is not a recording of Inspector. The first line of one is {"format":"${TRACE_FORMAT}","version":${TRACE_VERSION},…}, and each further line is one event.`,
    );
  }
  if (header.version > TRACE_VERSION) {
    throw new RecordingError(
      `${name} is a recording of format version ${header.version}, and this Inspector reads up to version ${TRACE_VERSION}. Update Inspector to open it.`,
    );
  }
  return { header, offset, lines };
}
