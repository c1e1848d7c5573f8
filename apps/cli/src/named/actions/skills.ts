import type { SkillView } from '@inspector/api/skills';
import { formatBytes } from '@inspector/display/format';
import {
  findingLines,
  NO_SKILLS,
  skillLine,
  verificationError,
  verificationSummary,
  verifiedLines,
} from '@inspector/display/skill-text';
import { InspectorError } from '@inspector/errors/error';
import type { Answer } from '../front.ts';
import type { Remote } from '../project.ts';
import { ready } from './ready.ts';

export const incompleteList = (problem: string | undefined): InspectorError | undefined =>
  problem === undefined ? undefined : new InspectorError(`The list is incomplete. ${problem}`);

/** Only its directory can tell the files of a dynamic skill. */
async function fileLines(remote: Remote, { uri, files }: SkillView): Promise<string[]> {
  if (files)
    return files.map(
      (file) => `  ${file.uri}${file.size === undefined ? '' : `  ${formatBytes(file.size)}`}`,
    );
  try {
    const { entries, problem } = await remote.run('skills.browse', { uri });
    return [
      ...entries.flatMap((each) => (each.isDirectory ? [] : `  ${each.uri}`)),
      ...(problem ? [problem] : []),
    ];
  } catch (error) {
    if (error instanceof InspectorError) return [`  ${uri}`, error.message];
    throw error;
  }
}

/** One line for each skill, or with `uri`, one skill and its files. */
export async function listSkills(remote: Remote, uri?: string): Promise<Answer> {
  await ready(remote);
  const { skills, problem } = await remote.run('skills.list', { uri });
  const [one] = uri === undefined ? [] : skills;
  const lines = one
    ? [
        `${one.name}: ${one.description}`,
        'Files:',
        ...(await fileLines(remote, one)),
        ...findingLines(one.findings),
      ]
    : skills.map(skillLine);
  const member = one ? `"skill":${one.text}` : `"skills":[${skills.map(({ text }) => text).join(',')}]`;
  return {
    text: () => lines.join('\n') || NO_SKILLS,
    json: () => `{"result":{${member}}}`,
    error: incompleteList(problem),
  };
}

export async function verifySkills(
  remote: Remote,
  uri: string | undefined,
  requiresDigests: boolean,
): Promise<Answer> {
  await ready(remote);
  const { skills, problem } = await remote.run('skills.verify', { uri });
  const reports = skills.map(({ report }) => report);
  return {
    // The worst must not be what is cut.
    text: () =>
      [
        verificationSummary(reports),
        ...skills.toSorted((a, b) => Number(a.report.ok) - Number(b.report.ok)).flatMap(verifiedLines),
      ].join('\n'),
    json: () => JSON.stringify({ result: { skills: reports } }),
    error: incompleteList(problem) ?? verificationError(reports, requiresDigests),
  };
}
