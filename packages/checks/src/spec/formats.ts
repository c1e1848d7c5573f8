// Strings with a form of their own. Each pattern runs in linear time, as a string may hold 256 MiB.

import { FINDINGS } from '../findings/finding.ts';
import { type SpecError, quote } from './scan.ts';
import { refine, type Shape, string } from './shape.ts';

function format(expected: string, errorOf: (text: string) => SpecError | undefined): Shape {
  return refine({ ...string, expected }, (value, scan) => {
    const error = errorOf(String(value));
    if (error) scan.report(error);
  });
}

export const prose = format('a string', (text) =>
  /\p{Surrogate}/u.test(text)
    ? { rule: 'lone-surrogate', says: 'contains half of a surrogate pair, which UTF-8 cannot encode' }
    : undefined,
);

export const base64 = format('a base64 string', (text) => {
  const rule = 'spec-base64';
  if (text.startsWith('data:')) {
    const fix = 'Send only what follows "base64,", and put the type in mimeType.';
    return { rule, says: 'is a data: URL, but must be plain base64', fix };
  }
  const end = text.length - (text.endsWith('==') ? 2 : text.endsWith('=') ? 1 : 0);
  const at = text.search(/[^A-Za-z0-9+/]/);
  if (at !== -1 && at < end) {
    const python = text.startsWith("b'") ? ' In Python, use b64encode(data).decode(), not str().' : '';
    return {
      rule,
      says: `is not base64: character ${at + 1} is ${quote(text.charAt(at))}`,
      fix: FINDINGS[rule].fix + python,
    };
  }
  return text.length % 4 === 0 ? undefined : { rule, says: 'is base64 that is truncated or has no padding' };
});

const ENCODE =
  'Percent-encode it. Otherwise a host may encode it, and ask for a URI that the server may not know.';

export const timestamp = format('a date and time', (text) =>
  /^\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)$/.test(text)
    ? undefined
    : {
        rule: 'spec-invalid',
        says: `is ${quote(text)}, but must be a date and time with a time zone`,
        fix: 'Write it as 2026-01-31T09:00:00Z. Clients built on the TypeScript SDK reject the whole result.',
      },
);

export const uri = format('a URI', (text) => {
  const rule = 'spec-uri';
  if (/^[a-z]:[\\/](?!\/)/i.test(text)) {
    const fix = 'Write file:///C:/…, with pathToFileURL() in Node or Path.as_uri() in Python.';
    return { rule, says: `is the Windows path ${quote(text)}, but must be a URI`, fix };
  }
  if (!/^[a-z][a-z0-9+.-]*:/i.test(text)) return { rule, says: `is ${quote(text)}, which is not a URI` };
  // Hosts take letters outside ASCII as they are, so those pass.
  const stray = /[\s\\<>"{}|^`]/.exec(text)?.[0];
  if (stray === undefined) return undefined;
  return {
    rule,
    severity: 'warning',
    says: `contains ${quote(stray)}, which is not allowed in a URI`,
    fix: ENCODE,
  };
});

const EXPRESSION = /\{([^{}]*)\}/g;
const MODIFIER = /(?:\*|:[1-9]\d{0,3})$/;
const STRAY_PERCENT = /%(?![\da-f]{2})/i;

const isVariableName = (name: string): boolean =>
  name !== '' && !/[^\w.%]|^\.|\.$|\.\./.test(name) && !STRAY_PERCENT.test(name);

/** By the grammar of RFC 6570. What the SDKs accept all the same is a warning. */
export const uriTemplate = format('a URI template', (text) => {
  const rule = 'spec-uri-template';
  const says = `is ${quote(text)}, which is not a URI template`;
  const literal = text.replaceAll(EXPRESSION, '*');
  if (/[{}]/.test(literal)) return { rule, says: `${says}: a brace has no partner` };
  let warning: SpecError | undefined;
  for (const [expression, inside = ''] of text.matchAll(EXPRESSION)) {
    for (const variable of inside.replace(/^[+#./;?&]/, '').split(',')) {
      const name = variable.replace(MODIFIER, '');
      if (isVariableName(name)) continue;
      if (!isVariableName(name.replaceAll(/(?<!^)-|\p{L}/gu, '_')))
        return { rule, says: `${says}: ${quote(expression)} is not a valid expression` };
      const fix =
        'Use only ASCII letters, digits and underscores in a name. A host that follows RFC 6570 cannot fill it in.';
      warning ??= { rule, severity: 'warning', says: `${says}: ${quote(name)} is not a valid name`, fix };
    }
  }
  const stray = (/[ \p{Cc}"<>\\^`|]/u.exec(literal) ?? STRAY_PERCENT.exec(literal))?.[0];
  if (warning || stray === undefined) return warning;
  return {
    rule,
    severity: 'warning',
    says: `contains ${quote(stray)}, which is not allowed in a URI template`,
    fix: ENCODE,
  };
});
