// Skills and their verification, in words.

import type { SkillReport, SkillView, VerifiedSkill } from '@inspector/api/skills';
import { InspectorError } from '@inspector/errors/error';
import { skillRoot } from '@inspector/protocol/extensions';
import type { Finding } from '@inspector/protocol/finding';
import { SEVERITY_LABELS } from '@inspector/protocol/severity';
import { clipped, formatBytes, plural } from './format.ts';

const MAX_DESCRIPTION = 120;

export const NO_SKILLS = 'The server lists no skills. It may still serve some by URI.';

export const oneLine = (description: string): string =>
  clipped(description.replaceAll(/\s+/g, ' ').trim(), MAX_DESCRIPTION);

/** From the skill's directory, if the file is in it, and as its author named it: `my notes.md`, not `my%20notes.md`. */
export function pathInSkill(skill: string, file: string): string {
  const root = `${skillRoot(skill)}/`;
  if (!file.startsWith(root)) return file;
  const path = file.slice(root.length);
  try {
    return /%2f/i.test(path) ? path : decodeURIComponent(path);
  } catch {
    return path;
  }
}

export function contentsText({ files }: SkillView): string {
  if (!files) return 'dynamic';
  return `${plural(files.length, 'file')}, ${formatBytes(files.reduce((sum, { size = 0 }) => sum + size, 0))}`;
}

export const skillLine = (skill: SkillView): string =>
  `${skill.uri} (${contentsText(skill)})  ${oneLine(skill.description)}`.trimEnd();

export const findingLines = (findings: readonly Finding[]): string[] =>
  findings.flatMap(({ severity, rule, message, where, fix }) => [
    `  ${SEVERITY_LABELS[severity]} (${rule}): ${message}`,
    `    where: ${where}`,
    `    fix:   ${fix}`,
  ]);

export const verifiedLines = ({ report, findings }: VerifiedSkill): string[] => [
  `${report.outcome}  ${report.uri}`,
  ...(report.incomplete ? [`  ${report.incomplete}`] : []),
  ...findingLines(findings),
];

const SUMMARIES = {
  verified: 'verified',
  failed: 'failed',
  incomplete: 'not read in full',
  unverifiable: 'without digests',
};

export function verificationSummary(reports: readonly SkillReport[]): string {
  if (reports.length === 0) return 'The server lists no skills, so nothing was verified.';
  const counts = Object.entries(SUMMARIES).flatMap(([outcome, words]) => {
    const { length } = reports.filter((report) => report.outcome === outcome);
    return length > 0 ? `${length.toLocaleString('en')} ${words}` : [];
  });
  const files = reports.reduce((sum, report) => sum + report.files.length, 0);
  return `Checked ${plural(reports.length, 'skill')} and ${plural(files, 'file')}: ${counts.join(', ')}.`;
}

/** The worst outcome decides. */
export function verificationError(
  reports: readonly SkillReport[],
  requiresDigests: boolean,
): InspectorError | undefined {
  const has = (outcome: SkillReport['outcome']): boolean => reports.some((each) => each.outcome === outcome);
  const message = verificationSummary(reports);
  if (reports.length === 0) return new InspectorError(message, { code: 'skills_empty' });
  if (has('failed')) return new InspectorError(message, { code: 'skills_nonconformant' });
  const hint = reports.find(({ incomplete }) => incomplete)?.incomplete;
  if (hint) return new InspectorError(message, { code: 'skills_incomplete', hint });
  const isRefused = requiresDigests && has('unverifiable');
  return isRefused ? new InspectorError(message, { code: 'skills_unverifiable' }) : undefined;
}
