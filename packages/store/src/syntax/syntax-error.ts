import { InspectorError } from '@inspector/errors/error';

export const BACKSLASH_ADVICE = String.raw`unescaped backslash. In a Windows path, double each one (C:\\tools\\server.js) or use forward slashes`;

/** `"C:\new\tools"` and `".\build"` are valid JSON, but hold control characters where letters were meant. */
export const EATEN_BACKSLASH =
  /^(?:[\w-]+=)?(?:[a-z]:|\.\.?)(?:[\\/][^\n]*[\t\r]\w|[\n\t\r]\w)|[\b\f]\w|\r\w/i;

/** The message quotes nothing from the file, since the line may hold a credential. */
export function errorAt(label: string, line: number, column: number, message: string): InspectorError {
  return new InspectorError(`${label}, line ${line}, column ${column}: ${message}`);
}

export function syntaxError(label: string, text: string, offset: number, message: string): InspectorError {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return errorAt(label, lines.length, (lines.at(-1)?.length ?? 0) + 1, message);
}
