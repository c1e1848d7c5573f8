// What a check of a server found, before it is given a format. Its secrets are masked.

import type { HostFinding } from '@inspector/checks/hosts/review';
import type { HostId } from '@inspector/hosts/ids';
import type { ListKind } from '@inspector/protocol/constants';
import type { ConformanceRun } from './conformance.ts';
import type { HostRun } from './host-runs.ts';

export interface CheckFinding extends HostFinding {
  /** Both are absent for a finding about the server. */
  kind?: ListKind;
  /** The name, URI or template. */
  name?: string;
  /** Repeats the call that showed it. */
  command?: string;
  /** The first event of that call, in the trace that has it. */
  row?: number;
  /** What was sent and received, a line for each message. */
  exchange?: string[];
  /** A link into the specification. */
  spec?: string;
  /** A text as a snapshot has it, and as it is now. */
  diff?: { before: string; after: string };
}

export interface CheckedTool {
  /** That of its item in a list. */
  id: string;
  name: string;
  tokens: number;
  findings: CheckFinding[];
}

export const IGNORE_FILE = 'inspector.ignores.json';

/** Without `tool` or `server`, it holds for all. */
export interface Ignore {
  rule: string;
  tool?: string;
  server?: string;
  reason: string;
}

export interface IgnoreEntry extends Ignore {
  line: number;
}

export interface UnusedIgnore extends IgnoreEntry {
  path: string;
}

export interface IgnoreFile<Entry = IgnoreEntry> {
  /** Where it is, or would be written. */
  path: string;
  entries: Entry[];
  /** Why it could not be read. Nothing is ignored then. */
  error?: string;
}

export interface IgnoredFinding extends CheckFinding {
  reason: string;
}

/** Of the tools alone. */
export interface TokenChange {
  before: number;
  after: number;
  /** Those that moved, the most first. An added or removed one has 0 on its other side. */
  tools: { name: string; before: number; after: number }[];
}

export interface Report {
  server: string;
  hosts: readonly HostId[];
  tools: CheckedTool[];
  /** Those that belong to no listed tool. */
  others: CheckFinding[];
  instructionTokens: number;
  /** Why some definitions were not checked, so that having no finding proves nothing. */
  unchecked?: string;
  /** What was done besides reading the definitions. */
  notes: string[];
  /** Of `--run-host`. Their findings are among the others. */
  hostRuns?: HostRun[];
  /** Of `--conformance`. Its findings are among the others. */
  conformance?: ConformanceRun;
  /** No definition was read, so the report has nothing on hosts, tokens or safety. */
  isConformanceOnly?: boolean;
  /** They are in no other list. */
  ignored?: IgnoredFinding[];
  ignoreFile?: IgnoreFile<IgnoreEntry & { isUsed: boolean; isForOther: boolean }>;
  /** The ignores whose rule was applied, and which matched nothing. */
  unusedIgnores?: UnusedIgnore[];
  /** Since a snapshot. */
  tokenChange?: TokenChange;
}

export const findingsOf = ({ others, tools }: Report): CheckFinding[] => [
  ...others,
  ...tools.flatMap(({ findings }) => findings),
];

/** Of all tools and the instructions. */
export const tokensOf = ({ tools, instructionTokens }: Report): number =>
  tools.reduce((sum, { tokens }) => sum + tokens, instructionTokens);

export interface ProbeRun {
  isRunning: boolean;
  /** The server's, when the run ended. */
  generation: number;
  /** How many tools were called. */
  tools: number;
  calls: number;
  findings: CheckFinding[];
}

export interface SnapshotState {
  /** Absolute. */
  path: string;
  exists: boolean;
  /** How the server differs from it. */
  findings: CheckFinding[];
  ignored: IgnoredFinding[];
  tokenChange?: TokenChange;
  /** The file has no instructions to compare the server's with. */
  lacksInstructions: boolean;
  /** The command line that compares it. */
  command?: string;
}

export interface ConformanceState {
  isRunning: boolean;
  /** The server has restarted since. */
  isOld: boolean;
  /** Absent until the first check has ended. */
  run?: ConformanceRun;
  /** The id of the check that is running. */
  current?: string;
  /** Why it broke off. */
  error?: string;
  findings: CheckFinding[];
  ignored: IgnoredFinding[];
  /** The command line that runs the same checks. */
  command: string;
}
