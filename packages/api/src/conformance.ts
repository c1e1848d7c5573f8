// What a run of the conformance checks found. Its secrets are masked.

import type { Handshake } from '@inspector/protocol/status';

/** `advice` is what clients rely on, where the specification has no keyword. */
export type Level = 'MUST' | 'SHOULD' | 'advice';

export const CONFORMANCE_PREFIX = 'conformance-';

/** The rule of a check's finding. */
export const ruleOf = (check: string): string => CONFORMANCE_PREFIX + check;

export interface ConformanceResult {
  check: string;
  expects: string;
  level: Level;
  /** A link into the specification. */
  spec: string;
  /** Absent where the check ran in no version. */
  protocolVersion?: string;
  status: 'passed' | 'failed' | 'skipped';
  /** What went wrong, or why it was skipped. */
  message?: string;
  /** The official SDK that causes the failure. */
  sdk?: string;
}

export interface ConformanceRun {
  transport: Handshake['transport'];
  /** The versions that the server was checked in. */
  protocolVersions: string[];
  requests: number;
  milliseconds: number;
  /** Why checks that apply to the server did not run. */
  unchecked?: string;
  /** The server requires a sign-in, so only the checks of that ran. */
  isSignedOut?: true;
  results: ConformanceResult[];
}
