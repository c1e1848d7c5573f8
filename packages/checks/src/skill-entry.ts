// What a skill's entry shows by itself, before any of its files is read.

import { isRecord, membersOf } from '@inspector/json/text';
import { MAX_SKILL_BYTES, MAX_SKILL_FILES, skillRoot } from '@inspector/protocol/extensions';
import { finding, type FindingId, type KnownFinding } from './findings/finding.ts';
import { describe, quote } from './spec/scan.ts';

/** A finding with the code that `--verify` gives it. `file` is the URI of the file that it is about. */
export type SkillFinding = KnownFinding & { code: string; file?: string };

export interface ListedFile {
  uri: string;
  digest?: string;
  size?: number;
}

export interface SkillEntry {
  uri: string;
  name: string;
  frontmatter: Record<string, unknown>;
  /** Absent for a dynamic skill. */
  files: ListedFile[] | undefined;
  findings: SkillFinding[];
}

export const DIGEST = /^sha256:[\da-f]{64}$/;
const NAME = /^[a-z\d]+(?:-[a-z\d]+)*$/;
const SKILL_URI = /^[a-z][a-z\d+.-]*:\/.*\/SKILL\.md$/i;
const MAX_NAME_LENGTH = 64;
const MAX_DESCRIPTION_LENGTH = 1024;

type Report = (rule: FindingId, code: string, message: string, file?: string) => void;

export function skillFinding(
  skill: string,
  ...[rule, code, message, file]: Parameters<Report>
): SkillFinding {
  return { ...finding(rule, file ?? skill, message), code, file };
}

const textOr = (value: unknown): string => (typeof value === 'string' ? value : '');

function checkIdentity(uri: string, { name, description }: Record<string, unknown>, report: Report): void {
  const folder = skillRoot(uri).split('/').at(-1) ?? '';
  const isSkillUri = SKILL_URI.test(uri) && uri.endsWith('/SKILL.md') && folder !== '';
  if (!isSkillUri)
    report('skill-uri', 'malformed-uri', `The URI ${quote(uri)} does not end in /NAME/SKILL.md.`);
  if (typeof name !== 'string' || name.trim() === '')
    report('skill-name', 'missing-name', 'The front matter in the entry has no name.');
  else {
    if (name.length > MAX_NAME_LENGTH || !NAME.test(name))
      report('skill-name', 'malformed-name', `${quote(name)} is not a valid name for a skill.`);
    if (isSkillUri && folder !== name) {
      const message = `The skill is named ${quote(name)}, but its directory is ${quote(folder)}.`;
      report('skill-uri', 'name-path-mismatch', message);
    }
  }
  const { length } = Array.from(textOr(description));
  if (textOr(description).trim() === '')
    report('skill-description', 'missing-description', 'The front matter in the entry has no description.');
  else if (length > MAX_DESCRIPTION_LENGTH)
    report('skill-description', 'malformed-description', `The description has ${length} characters.`);
}

/** `..` is refused however it is spelled, since a host that saves the file would follow it. */
export const isInSkill = (root: string, uri: string): boolean =>
  uri.startsWith(`${root}/`) &&
  !/(?:[/\\]|%2f|%5c)(?:\.|%2e){2}(?:[/\\]|%2f|%5c|$)/i.test(uri.slice(root.length));

function readManifest(skill: string, resources: unknown[], report: Report): ListedFile[] {
  const files = new Map<string, ListedFile>();
  for (const { uri, digest, size } of resources.map(membersOf)) {
    if (typeof uri !== 'string') {
      report('skill-manifest', 'malformed-resource', 'An item of resources has no uri.');
      continue;
    }
    const wrong = (code: string, says: string): void => report('skill-manifest', code, says, uri);
    if (files.has(uri)) wrong('duplicate-resource', 'The file is listed twice.');
    if (uri !== skill && !isInSkill(skillRoot(skill), uri))
      wrong('resource-outside-skill-root', "The file is outside the skill's directory.");
    if (digest === undefined) wrong('missing-digest', 'The file is listed without a digest.');
    else if (!DIGEST.test(textOr(digest))) wrong('malformed-digest', `The digest is ${describe(digest)}.`);
    const isSize = typeof size === 'number' && Number.isSafeInteger(size) && size >= 0;
    if (size === undefined) wrong('missing-size', 'The file is listed without a size.');
    else if (!isSize) wrong('malformed-size', `The size is ${describe(size)}.`);
    if (!files.has(uri))
      files.set(uri, { uri, digest: textOr(digest) || undefined, size: isSize ? size : undefined });
  }
  if (!files.has(skill))
    report('skill-manifest', 'manifest-missing-self', "resources does not list the skill's own SKILL.md.");
  const bytes = [...files.values()].reduce((sum, { size = 0 }) => sum + size, 0);
  if (files.size > MAX_SKILL_FILES)
    report(
      'skill-limits',
      'resource-limit-exceeded',
      `The skill has ${files.size} files; hosts need accept only ${MAX_SKILL_FILES}.`,
    );
  if (bytes > MAX_SKILL_BYTES)
    report(
      'skill-limits',
      'size-limit-exceeded',
      `The skill has ${bytes} bytes; hosts need accept only 16 MiB.`,
    );
  return [...files.values()];
}

/** Takes any value. */
export function readSkillEntry(value: unknown): SkillEntry {
  const { uri: given, frontmatter: listed, resources } = membersOf(value);
  const [uri, frontmatter] = [textOr(given), isRecord(listed) ? listed : {}];
  const findings: SkillFinding[] = [];
  const report: Report = (...found) => void findings.push(skillFinding(uri, ...found));
  checkIdentity(uri, frontmatter, report);
  let files: ListedFile[] | undefined = [];
  if (Array.isArray(resources)) files = readManifest(uri, resources, report);
  else if (resources === 'dynamic') {
    files = undefined;
    findings.push({ ...finding('skill-dynamic', uri), code: 'dynamic-resources' });
  } else report('skill-manifest', 'malformed-resources', 'resources is neither an array nor "dynamic".');
  return { uri, name: textOr(frontmatter.name), frontmatter, files, findings };
}
