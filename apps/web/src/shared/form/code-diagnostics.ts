import type { Diagnostic } from '@codemirror/lint';
import { findSyntaxError } from '@inspector/schema/syntax';
import { kindAt, pathText, spanAt, type JsonPath, type Span } from '@inspector/json/text';
import type { Violations } from './use-validation.ts';

/** An object or an array is marked at its opening bracket, and so is a key that it lacks. */
function markFor(text: string, path: JsonPath): Span {
  const span = spanAt(text, path);
  if (!span) return markFor(text, path.slice(0, -1));
  return /^(object|array)$/.test(kindAt(text, span.start)) ? { ...span, end: span.start + 1 } : span;
}

export function diagnosticsOf(text: string, violations: Violations): Diagnostic[] {
  if (text.trim() === '') return [];
  const fault = findSyntaxError(text);
  if (fault) return [{ ...fault, severity: 'error' }];
  return violations.map(({ path, message }) => {
    const { start, end } = markFor(text, path);
    return { from: start, to: end, severity: 'warning', message: `${pathText(path)} ${message}`.trim() };
  });
}
