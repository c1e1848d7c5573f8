// The one verifier of skills, for every front end.

import type { FileReport, SkillIssue, SkillReport, VerifiedSkill } from '@inspector/api/skills';
import { finding, type KnownFinding } from '@inspector/checks/findings/finding';
import {
  readSkillEntry,
  type SkillEntry,
  type SkillFinding,
  skillFinding,
} from '@inspector/checks/skill-entry';
import type { Params } from '@inspector/client/exact-pages';
import { parseJson } from '@inspector/json/text';
import {
  MAX_SKILL_BYTES,
  MAX_SKILL_FILES,
  readsDirectories,
  skillRoot,
} from '@inspector/protocol/extensions';
import { offered } from '@inspector/protocol/handshake';
import { DEFAULT_CATALOG_BYTES, DEFAULT_CATALOG_SKILLS } from '@inspector/protocol/limits';
import pLimit from 'p-limit';
import type { Server } from '../../server.ts';
import { compareFile, readFile } from './files.ts';
import { checkFrontmatter, MAX_FRONTMATTER } from './frontmatter.ts';
import { walkDirectory } from './requests.ts';

const READS_AT_ONCE = 4;

/** What reading a skill's files has shown. */
interface Reading {
  files: FileReport[];
  frontmatter: SkillFinding[];
  directory: SkillFinding[];
  bytes: number;
  incomplete?: string;
}

const nothingRead = (): Reading => ({ files: [], frontmatter: [], directory: [], bytes: 0 });

/** A directory may be ahead of the entry, so a difference is only a warning. */
async function checkDirectory(
  server: Server,
  { uri, files }: SkillEntry,
  params: Params,
): Promise<SkillFinding[]> {
  if (!files || !readsDirectories(server.handshake)) return [];
  const { entries, error } = await walkDirectory(server, skillRoot(uri), params);
  const listed = new Set([uri, ...files.map((file) => file.uri)]);
  const unlisted = entries.filter((each) => !each.isDirectory && !listed.has(each.uri));
  const says = "The file is in the skill's directory, but its entry does not list it.";
  return [
    ...unlisted
      .slice(0, MAX_SKILL_FILES)
      .map((each) => skillFinding(uri, 'skill-directory', 'unlisted-resource', says, each.uri)),
    ...(error
      ? [
          skillFinding(
            uri,
            'skill-directory',
            'directory-unreadable',
            `The skill's directory could not be read: ${error.message}`,
          ),
        ]
      : []),
  ];
}

async function readSkill(server: Server, entry: SkillEntry, params: Params): Promise<Reading> {
  const reading = nothingRead();
  if (entry.uri === '') return reading;
  const { uri, files = [] } = entry;
  const read = async (file: string): Promise<Buffer | string> => {
    const content = await readFile(server, file, params);
    if (typeof content !== 'string') reading.bytes += content.length;
    return content;
  };
  const own = await read(uri);
  if (typeof own !== 'string') {
    const found = checkFrontmatter(entry, own.toString());
    if (found) reading.frontmatter = found;
    else
      reading.incomplete = `Its front matter was not compared, because Inspector reads at most ${MAX_FRONTMATTER} characters of it.`;
  } else if (!files.some((file) => file.uri === uri)) reading.files.push(compareFile({ uri }, own));

  let declared = 0;
  const allowed = files.filter(
    (file, index) =>
      ((declared += file.size ?? 0) <= MAX_SKILL_BYTES && index < MAX_SKILL_FILES) || file.uri === uri,
  );
  const reports = await pLimit(READS_AT_ONCE).map(allowed, async (file) => {
    if (file.uri === uri) return [compareFile(file, own)];
    // The sizes in the entry may be untrue.
    return reading.bytes > MAX_SKILL_BYTES ? [] : [compareFile(file, await read(file.uri))];
  });
  reading.files.push(...reports.flat());
  if (reading.files.length < files.length)
    reading.incomplete = `Only ${reading.files.length} of its ${files.length} files were read, because a skill may have at most ${MAX_SKILL_FILES} files and 16 MiB.`;
  else reading.directory = await checkDirectory(server, entry, params);
  return reading;
}

const issueOf = ({ code, severity, message, file, fix }: SkillFinding): SkillIssue => ({
  code,
  severity: severity === 'error' ? 'error' : 'warning',
  message,
  resourceUri: file,
  fix,
});

function fileFindings({ uri, status, reason = '' }: FileReport): KnownFinding[] {
  if (status === 'mismatch') return [finding('skill-file-mismatch', uri, reason)];
  return status === 'read-error'
    ? [finding('skill-file-unreadable', uri, `The file could not be read: ${reason}`)]
    : [];
}

function judge(entry: SkillEntry, reading: Reading): { report: SkillReport; findings: KnownFinding[] } {
  const { files, frontmatter, incomplete } = reading;
  const conformance = [...entry.findings, ...reading.directory];
  const findings = [
    ...[...conformance, ...frontmatter].map(({ code: _code, file: _file, ...found }) => found),
    ...files.flatMap(fileFindings),
  ];
  const ok = findings.every(({ severity }) => severity !== 'error');
  const whenOk = incomplete ? 'incomplete' : entry.files ? 'verified' : 'unverifiable';
  const { uri, name } = entry;
  const issues = { conformance: conformance.map(issueOf), frontmatter: frontmatter.map(issueOf) };
  return {
    findings,
    report: { uri, name, ...issues, files, incomplete, ok, outcome: ok ? whenOk : 'failed' },
  };
}

/**
 * Takes the exact texts of entries, and adds what it finds to the trace. Once the server's budget is used, the rest
 * are judged by their entries alone. `params` go with each request.
 */
export async function* verifySkills(
  server: Server,
  entries: string[],
  params: Params = [],
): AsyncGenerator<VerifiedSkill> {
  const {
    skillCatalogMaxSkills: maxSkills = DEFAULT_CATALOG_SKILLS,
    skillCatalogMaxBytes: maxBytes = DEFAULT_CATALOG_BYTES,
  } = server.config;
  const incomplete = `Its files were not read, because one run reads at most ${maxSkills} skills (--skill-catalog-max-skills) and ${maxBytes} bytes (--skill-catalog-max-bytes). Raise these, or verify it alone.`;
  if (!offered(server.handshake, 'resources')) {
    const message =
      'The server declares skills, but not the resources capability through which their files are read.';
    server.trace.addFinding(finding('server-capability-undeclared', 'capabilities.resources', message));
  }
  let bytes = 0;
  for (const [index, text] of entries.entries()) {
    const entry = readSkillEntry(parseJson(text));
    const isAllowed = index < maxSkills && bytes < maxBytes;
    const reading = isAllowed ? await readSkill(server, entry, params) : { ...nothingRead(), incomplete };
    bytes += reading.bytes;
    const verified = judge(entry, reading);
    for (const found of verified.findings) server.trace.addFinding(found);
    yield verified;
  }
}
