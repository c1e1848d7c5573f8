import { isDeepStrictEqual } from 'node:util';
import { type SkillEntry, type SkillFinding, skillFinding } from '@inspector/checks/skill-entry';
import { quote } from '@inspector/checks/spec/scan';
import { clipped } from '@inspector/display/format';
import { messageOf } from '@inspector/errors/error';
import { isRecord, membersOf } from '@inspector/json/text';
import { parse } from 'yaml';

/** The parser's time grows with the square of the number of keys. */
export const MAX_FRONTMATTER = 65_536;
const MAX_QUOTED = 200;

const shown = (value: unknown): string => clipped(JSON.stringify(value), MAX_QUOTED);

/** As JSON, which is how the entry has it. */
const read = (yaml: string, version: '1.1' | '1.2'): unknown =>
  JSON.parse(JSON.stringify(parse(yaml, { logLevel: 'error', version }) ?? {}));

/** PyYAML, which most Python servers use, reads `yes`, `012` and `<<` by the older rules. */
function olderReading(yaml: string): Record<string, unknown> {
  try {
    return membersOf(read(yaml, '1.1'));
  } catch {
    return {};
  }
}

/** Compares the front matter of a served SKILL.md with that of its entry, field by field, unless it is too long to read. */
export function checkFrontmatter(
  { uri, frontmatter: listed }: SkillEntry,
  text: string,
): SkillFinding[] | undefined {
  const wrong = (code: string, message: string): SkillFinding =>
    skillFinding(uri, 'skill-frontmatter', code, message, uri);
  const start = /^\uFEFF?---[ \t]*(?=\r?\n)/.exec(text)?.[0].length;
  const length = start === undefined ? -1 : text.slice(start).search(/\r?\n---[ \t]*(?:\r?\n|$)/);
  if (start === undefined || length === -1)
    return [wrong('frontmatter-absent', 'SKILL.md does not begin with front matter.')];
  if (length > MAX_FRONTMATTER) return undefined;
  const yaml = `${text.slice(start, start + length)}\n`;
  let served: unknown;
  try {
    served = read(yaml, '1.2');
  } catch (error) {
    const cause = messageOf(error).split('\n')[0]?.replace(/:$/, '');
    return [wrong('frontmatter-unparsable', `The front matter of SKILL.md is not valid YAML: ${cause}.`)];
  }
  if (!isRecord(served))
    return [wrong('frontmatter-unparsable', 'The front matter of SKILL.md is not a mapping of fields.')];
  let older: Record<string, unknown> | undefined;
  return [...new Set([...Object.keys(served), ...Object.keys(listed)])].flatMap((key) => {
    if (isDeepStrictEqual(served[key], listed[key])) return [];
    const [inFile, inEntry] = [served, listed].map((each) =>
      Object.hasOwn(each, key) ? shown(each[key]) : 'missing',
    );
    older ??= olderReading(yaml);
    const cause =
      Object.hasOwn(listed, key) && isDeepStrictEqual(older[key], listed[key])
        ? ' The server reads it as YAML 1.1. Write it so that 1.2 agrees: true or false, text in quotes, and no <<.'
        : '';
    return wrong(
      'frontmatter-mismatch',
      `${quote(key)} is ${inFile} in SKILL.md, but ${inEntry} in the entry.${cause}`,
    );
  });
}
