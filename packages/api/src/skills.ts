import type { Finding } from '@inspector/protocol/finding';

/** A skill's entry, as far as it can be read. */
export interface SkillView {
  uri: string;
  name: string;
  description: string;
  /** Absent for a dynamic skill. */
  files: { uri: string; size?: number }[] | undefined;
  /** The exact text of the entry. */
  text: string;
  /** What the entry alone shows. */
  findings: Finding[];
}

export interface DirectoryEntry {
  uri: string;
  isDirectory: boolean;
}

/** `code` is the official Inspector's name for it. */
export interface SkillIssue {
  code: string;
  severity: 'error' | 'warning';
  message: string;
  resourceUri?: string;
  fix: string;
}

export interface FileReport {
  uri: string;
  status: 'verified' | 'mismatch' | 'read-error' | 'unverifiable';
  actualDigest?: string;
  expectedDigest?: string;
  expectedSize?: number;
  actualSize?: number;
  reason?: string;
}

/** One line of `--verify`. */
export interface SkillReport {
  uri: string;
  name: string;
  conformance: SkillIssue[];
  frontmatter: SkillIssue[];
  files: FileReport[];
  /** Why not all of it was read. */
  incomplete?: string;
  ok: boolean;
  outcome: 'verified' | 'failed' | 'incomplete' | 'unverifiable';
}

export interface VerifiedSkill {
  report: SkillReport;
  findings: Finding[];
}
