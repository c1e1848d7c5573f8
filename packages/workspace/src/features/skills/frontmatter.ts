import { isDeepStrictEqual } from 'node:util';
import { type SkillEntry, type SkillFinding, skillFinding } from '@inspector/checks/skill-entry';
import { quote } from '@inspector/checks/spec/scan';
import { clipped } from '@inspector/display/format';
import { messageOf } from '@inspector/errors/error';
import { isRecord } from '@inspector/json/text';
import { parse } from 'yaml';

/** The parser's time grows with the square of the number of keys. */
const MAX_LENGTH = 65_536;
const MAX_QUOTED = 200;

const shown = (value: unknown): string => clipped(JSON.stringify(value), MAX_QUOTED);

/** Compares the front matter of a served SKILL.md with that of its entry, field by field. */
export function checkFrontmatter({ uri, frontmatter: listed }: SkillEntry, text: string): SkillFinding[] {
  const wrong = (code: string, message: string): SkillFinding =>
    skillFinding(uri, 'skill-frontmatter', code, message, uri);
  const start = /^\uFEFF?---[ \t]*(?=\r?\n)/.exec(text)?.[0].length;
  const length = start === undefined ? -1 : text.slice(start).search(/\r?\n---[ \t]*(?:\r?\n|$)/);
  if (start === undefined || length === -1)
    return [wrong('frontmatter-absent', 'SKILL.md does not begin with front matter.')];
  if (length > MAX_LENGTH)
    return [
      wrong(
        'frontmatter-unparsable',
        `The front matter is over Inspector's limit of ${MAX_LENGTH} characters.`,
      ),
    ];
  let served: unknown;
  try {
    // As JSON, which is how the entry has it.
    served = JSON.parse(
      JSON.stringify(parse(`${text.slice(start, start + length)}\n`, { logLevel: 'error' }) ?? {}),
    );
  } catch (error) {
    const cause = messageOf(error).split('\n')[0]?.replace(/:$/, '');
    return [wrong('frontmatter-unparsable', `The front matter of SKILL.md is not valid YAML: ${cause}.`)];
  }
  if (!isRecord(served))
    return [wrong('frontmatter-unparsable', 'The front matter of SKILL.md is not a mapping of fields.')];
  return [...new Set([...Object.keys(served), ...Object.keys(listed)])].flatMap((key) => {
    if (isDeepStrictEqual(served[key], listed[key])) return [];
    const [inFile, inEntry] = [served, listed].map((each) =>
      Object.hasOwn(each, key) ? shown(each[key]) : 'missing',
    );
    return wrong(
      'frontmatter-mismatch',
      `${quote(key)} is ${inFile} in SKILL.md, but ${inEntry} in the entry.`,
    );
  });
}
