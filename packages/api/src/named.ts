// What the operations behind `inspector @name` and `--mcp` answer with.

import type { ErrorData } from '@inspector/errors/error';
import type { Era, ListKind } from '@inspector/protocol/constants';
import type { Finding } from '@inspector/protocol/finding';
import type { PendingInput } from '@inspector/protocol/input';
import type { Status } from '@inspector/protocol/status';
import type { ListChange, ServerView } from './views.ts';

export interface NamedServer {
  id: string;
  name: string;
  source: ServerView['source'];
  /** It runs, has failed and can be restarted, or is a tap or a recording. */
  isActive: boolean;
  /** Of the servers with one name, that with the lowest rank is meant. */
  rank: number;
}

/** The first answer on the local socket. Every version must be able to read it, to stop an older one. */
export interface Hello {
  servers: NamedServer[];
  /** After how long a background Inspector ends. */
  idleSeconds?: number;
}

export interface NamedStatus {
  name: string;
  source: ServerView['source'];
  /** Its command line or URL. */
  target: string;
  cwd?: string;
  pid?: number;
  status: Status;
  /** Set if it is at a URL that has just failed to answer a ping. */
  silence?: string;
  counts: Partial<Record<ListKind, number>>;
  /** Why a list is missing or incomplete. */
  problems: string[];
  watch?: string;
  /** About a debugger, or sources that have not been built. */
  notices: string[];
  questions: PendingInput[];
}

/** What has happened to a server since the last command. */
export interface News {
  isRestarted: boolean;
  /** The watched files whose change caused a restart. */
  files: string[];
  changes: ListChange[];
  /** The watched files that have changed and caused none, because they seem to be the server's own. */
  ignored: string[];
  /** About a debugger, or sources that have not been built. */
  notices: string[];
  /** The lists that could not be compared, and why. */
  problems: string[];
}

/** Lines that a server wrote besides its answers. */
export interface ServerOutput {
  lines: string[];
  /** How many earlier ones are left out. */
  skipped: number;
}

export interface Readiness {
  status: Status;
  news: News;
  /** The row at which the server was last started. */
  since: number;
  /** Of the process that has failed, unless a command has shown that already. */
  output?: ServerOutput;
  isWatched: boolean;
  needsSignIn: boolean;
}

/** A request that has ended, or that waits for the user. Of a row that is no request of ours, only `text`. */
export interface CallReport {
  row: number;
  method: string;
  era?: Era;
  /** The whole text of the response, or else of the row's event. */
  text?: string;
  isResponse: boolean;
  error?: ErrorData;
  questions: PendingInput[];
  needsSignIn: boolean;
  output: ServerOutput;
  /** Other calls ran at the same time, so the output may be theirs. */
  overlaps: boolean;
  findings: Finding[];
  warnings: string[];
}

/** `closed`: nothing was sent, since the question is not open. `call` is absent if it belongs to none. */
export type Answered = { call?: CallReport } | { closed: { reason: string; row?: number } };

export interface LogPage {
  /** Each as lines of text, or as JSON. */
  rows: string[];
  /** The unread rows before these, which are left out. */
  skipped?: { count: number; first: number };
  /** The first of the unread rows after these. */
  next?: number;
  /** The server was stopped, or its tap has ended. */
  hasEnded: boolean;
}
