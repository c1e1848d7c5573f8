// Whether a schema's pattern compiles. None is ever run here.

import { quote } from './scan.ts';
import { refine, type Shape, string } from './shape.ts';

/** Named groups, flags, comments, atomic groups and possessive counts, as Python, Go, Java or PHP have them. */
const OTHER_SYNTAX = /\(\?(?:P[<=]|[a-zA-Z-]+[:)]|[#>])|[*+?}]\+/;

export function patternError(pattern: string, flags: string): string | undefined {
  try {
    RegExp(pattern, flags);
    return undefined;
  } catch (error) {
    return String(error).split(': ').at(-1)?.toLowerCase();
  }
}

export const pattern: Shape = refine(string, (value, scan) => {
  const text = String(value);
  const error = patternError(text, 'u');
  if (error === undefined) return;
  const rule = 'schema-pattern';
  if (patternError(text, '') !== undefined && !OTHER_SYNTAX.test(text))
    return scan.report({ rule, says: `is ${quote(text)}, which is not a regular expression: ${error}` });
  scan.report({
    rule,
    severity: 'warning',
    says: `is ${quote(text)}, which JavaScript does not compile in Unicode mode: ${error}`,
    fix: 'Write it in that syntax, which JSON Schema uses. Clients built on the TypeScript SDK cannot use a tool with such a pattern in its outputSchema.',
  });
});
