import type { Era } from './constants.ts';

/** What a server said of itself. Texts of JSON are exact, and absent where the server left them out. */
export interface Handshake {
  transport: 'stdio' | 'http' | 'sse';
  era: Era;
  protocolVersion: string;
  serverInfoJson?: string;
  capabilitiesJson?: string;
  instructions?: string;
}

export interface Step {
  label: string;
  state: 'ok' | 'failed' | 'skipped';
  detail?: string;
}

/** Why a connection could not be made, or ended by itself. */
export interface Failure {
  /** `stopped`: Inspector ended it, at a limit or for a bug of its own. */
  kind: 'not-started' | 'exited' | 'unreachable' | 'auth-required' | 'refused' | 'stopped';
  message: string;
  hint?: string;
  /** The way to a working connection, with the step that failed. Empty if it had been working. */
  steps: Step[];
  /** The underlying error, with its code. */
  cause?: string;
  status?: number;
  url?: string;
  exitCode?: number;
  signal?: string;
  /** The last lines of the server's stderr. */
  stderr?: string[];
}

export type Status =
  | { state: 'disconnected' }
  | { state: 'connecting' }
  /** Recordings store the handshake under this name. */
  | { state: 'connected'; greeting: Handshake }
  | { state: 'failed'; failure: Failure };
