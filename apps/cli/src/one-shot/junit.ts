// JUnit XML, as CI systems read it.

export interface JunitError {
  /** One line. */
  message: string;
  type?: string;
  detail?: string;
}

export interface JunitCase {
  name: string;
  milliseconds?: number;
  /** It ran, and gave the wrong answer. */
  failure?: JunitError;
  /** It could not run. */
  error?: JunitError;
  /** Why it was not run. */
  skipped?: string;
  output?: string;
  file?: string;
  line?: number;
}

export interface JunitSuite {
  name: string;
  cases: readonly JunitCase[];
}

/** XML cannot hold most of these even as references, and the rest would act on a terminal. */
const UNWRITABLE = /(?![\t\n\r])[\p{Cc}\p{Surrogate}\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escape(text: string, special: RegExp): string {
  return text
    .replaceAll(UNWRITABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replaceAll(special, (char) => ENTITIES[char] ?? `&#${char.charCodeAt(0)};`);
}

const content = (text: string): string => escape(text, /[&<>\r]/g);

function element(name: string, attributes: Record<string, string | number | undefined>, body = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escape(String(value), /[&<>"\t\n\r]/g)}"`,
  );
  return `<${name}${written.join('')}${body === '' ? '/>' : `>${body}</${name}>`}`;
}

function nested(children: string[], depth: number): string {
  if (children.length === 0) return '';
  const indent = `\n${'  '.repeat(depth)}`;
  return children.map((child) => `${indent}  ${child}`).join('') + indent;
}

const seconds = (milliseconds = 0): string => (milliseconds / 1000).toFixed(3);

function totals(cases: readonly JunitCase[]): Record<string, string | number> {
  return {
    tests: cases.length,
    failures: cases.filter(({ failure }) => failure).length,
    errors: cases.filter(({ error }) => error).length,
    skipped: cases.filter(({ skipped }) => skipped !== undefined).length,
    time: seconds(cases.reduce((sum, { milliseconds = 0 }) => sum + milliseconds, 0)),
  };
}

function caseXml(classname: string, testCase: JunitCase): string {
  const { name, milliseconds, skipped, output, file, line } = testCase;
  const children = (['failure', 'error'] as const).flatMap((kind) => {
    const error = testCase[kind];
    if (!error) return [];
    return element(
      kind,
      { message: error.message, type: error.type },
      content(error.detail ?? error.message),
    );
  });
  if (skipped !== undefined) children.push(element('skipped', { message: skipped }));
  if (output) children.push(element('system-out', {}, content(output)));
  return element(
    'testcase',
    { name, classname, time: seconds(milliseconds), file, line },
    nested(children, 2),
  );
}

function suiteXml({ name, cases }: JunitSuite): string {
  const children = cases.map((testCase) => caseXml(name, testCase));
  return element('testsuite', { name, ...totals(cases) }, nested(children, 1));
}

/** A whole document, with no line break at its end. Any text is safe to pass; secrets must be masked first. */
export function junitXml(name: string, suites: readonly JunitSuite[]): string {
  const attributes = { name, ...totals(suites.flatMap(({ cases }) => cases)) };
  const root = element('testsuites', attributes, nested(suites.map(suiteXml), 0));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}`;
}
