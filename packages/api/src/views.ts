// Servers, lists and rows, as operations give them to a front end.

import type { AuthSummary } from './auth.ts';
import type { TraceEvent } from '@inspector/events/events';
import type { Logging, Subscription } from './features.ts';
import type { Finding } from '@inspector/protocol/finding';
import type { InputSummary } from '@inspector/protocol/input';
import type { ListKind } from '@inspector/protocol/constants';
import type { Observation } from './recordings.ts';
import type { Row, View } from '@inspector/events/row';
import type { RequiredVariable, ServerConfig } from '@inspector/config/server';
import type { Handshake, Status } from '@inspector/protocol/status';

export interface ListState {
  loading: boolean;
  count: number;
  /** Changes whenever the items do. */
  revision: number;
  /** Why the list is missing or cut short. */
  error?: string;
  pages?: number;
  /** More pages can be asked for. */
  hasMore?: boolean;
  /** The server has reported a change, and the list has not been asked for since. */
  stale?: boolean;
  /** The least of its pages. */
  ttlMs?: number;
  /** That of its first page. */
  cacheScope?: string;
}

export interface ServerNotice {
  severity: 'info' | 'warning';
  text: string;
}

export interface ServerView {
  /** Stays the same when the server is renamed or saved. */
  id: string;
  /** A hash of its URL, or of its command and folder, without secrets. Unlike the id, it is the same in each launch. */
  identity: string;
  name: string;
  /** A `session` server is saved nowhere. Editing a `config` server leaves its file alone. */
  source: 'catalog' | 'config' | 'session' | 'tap' | 'recording';
  /** Present for a tap or a recording. */
  observed?: Observation;
  /** Present once a URL has been connected to. */
  auth?: AuthSummary;
  /** Secrets are masks. A mask that is sent back stands for the value that it hid. */
  config: ServerConfig;
  /** The paths of the settings that come from the command line. They last for this run, and are not saved. */
  overridden: string[][];
  requiredVariables: RequiredVariable[];
  /** The required variables that have a value, which can be given again. The `default` of a choice is its value. */
  given: RequiredVariable[];
  warnings: string[];
  /** How its host's rules change the way it starts. */
  notes: string[];
  status: Status;
  /** The latest, kept after the connection ends. */
  handshake?: Handshake;
  /** How many times it has connected. */
  generation: number;
  /** The latest start was for a check or for tests, so no tool is run again. */
  skipsReruns: boolean;
  isBuilding: boolean;
  /** The program, such as uv, that is still downloading or building it. A notice has its progress. */
  launcher?: string;
  /** A debugger may be holding it, so no timeout applies. */
  isDebugged: boolean;
  notices: ServerNotice[];
  /** The lists that the server offers, kept after the connection ends. */
  lists: Partial<Record<ListKind, ListState>>;
  /** What the server waits to hear from the user. */
  inputs: InputSummary[];
  taskCount: number;
  /** How many tools name an MCP App. */
  appCount: number;
  subscriptions: Subscription[];
  logging: Logging;
  /** The first hundred names that log messages have carried. */
  loggers: string[];
  /** How many items the latest restart or refresh changed. */
  changeCount: number;
  /** Present while files are watched. `paused` says why a change will not restart the server. */
  watch?: { paths: string[]; paused?: string };
  /** By the name of a feature, such as `tests`: changes when its state is worth fetching again. */
  revisions: Partial<Record<string, number>>;
  /** `revision` changes whenever a row or a finding does. */
  trace: { revision: number; rows: Record<View, number>; problems: number };
}

export interface WorkspaceView {
  servers: ServerView[];
  /** The id of the server named on the command line. */
  launched?: string;
  /** `error`: the file is damaged and is not written. `problems`: entries that could not be read. */
  catalog: { path: string; error?: string; problems: string[] };
  /** Servers to offer to somebody who has none. */
  samples: { name: string; description: string; config: ServerConfig }[];
  /** As those of a server. */
  revisions: Partial<Record<string, number>>;
  platform: 'windows' | 'posix';
  /** It holds named connections, and has no terminal. */
  isBackground: boolean;
}

/**
 * What the socket sends: the whole workspace when it opens or the set of servers changes, and
 * otherwise the servers that changed. Both are snapshots, so a page that fell behind misses nothing.
 */
export type SocketMessage =
  | { type: 'workspace'; workspace: WorkspaceView }
  | { type: 'servers'; servers: ServerView[] };

export interface ListBody {
  /** The exact text of each item, valid or not, in the server's order. */
  items: string[];
  findings: (Finding & { index: number })[];
  /** The indexes of the tools that a client must exclude for their `x-mcp-header`. */
  excluded?: number[];
}

export interface ListChange {
  kind: ListKind;
  key: string;
  /** Exact text; absent for an item that was added. */
  before?: string;
  /** Absent for one that was removed. */
  after?: string;
}

export interface RowQuery {
  view: View;
  /** In the filter language. */
  filter?: string;
  /** Absent for the last rows. */
  offset?: number;
  /** At most 500. */
  limit: number;
  /** In place of `offset`: the rows around the one with this `seq`. */
  around?: number;
}

export interface RowWindow {
  total: number;
  offset: number;
  /** `preview` is the start of a line of output, of a log message or of a message's params. */
  rows: (Row & { preview?: string })[];
}

export interface RowDetail {
  row: Row;
  /**
   * Its events in order: the first and last hundred where it has more. A `clipped` event holds only
   * the start of its text.
   */
  events: (TraceEvent & { clipped?: true })[];
  eventCount: number;
  findings: Finding[];
}
