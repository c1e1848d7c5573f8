// What a real host gave its model. Its secrets are masked.

import type { HostFinding } from '@inspector/checks/hosts/review';
import type { HostId } from '@inspector/hosts/ids';

/** A tool as a model reads it. `inputSchema` is JSON text. */
export interface ToolText {
  name: string;
  description?: string;
  inputSchema?: string;
}

export interface HostChange {
  /** `name`, `description`, or a path from `inputSchema`. */
  where: string;
  /** A sentence, such as "The model cannot see that n is at most 5." */
  means: string;
  /** The model lacks something that the server said, or is told something else. */
  isLoss: boolean;
}

export interface HostTool {
  /** The server's name for it. */
  name: string;
  /** `kept` if nothing but what the host does to every tool has changed. Even that may be a loss for this one. */
  status: 'kept' | 'changed' | 'dropped';
  listed: ToolText;
  /** Absent if it was dropped. */
  sent?: ToolText;
  /** `listed`, with what the host does to every tool. A diff from it shows only this tool's changes. */
  expected?: ToolText;
  changes: HostChange[];
  /** Why it was dropped, if that is known. */
  reason?: string;
  /** It is for an MCP App alone, so a host is right to drop it. */
  isAppOnly?: boolean;
  /** The server chose not to list it to this host. */
  isUnlisted?: boolean;
  /** An estimate for `sent`. */
  tokens: number;
}

/** One part of what the model got back from a call. */
export type ModelPart = { type: 'text'; text: string } | { type: 'image'; mimeType?: string; data: string };

export interface HostCall {
  tool: string;
  /** What the model wrote, as JSON text. */
  arguments: string;
  /** The params of `tools/call`, as JSON text. Absent if the call never reached the server. */
  received?: string;
  /** The server's result or error, as JSON text. */
  answered?: string;
  /** Absent if the model got nothing back, or could not make the call. */
  parts?: ModelPart[];
  /** Whether the host marked the result as an error. Absent if its model's API has no such mark. */
  isError?: boolean;
  /** Why the call did not go there and back. */
  failure?: string;
  changes: HostChange[];
}

export interface HostRunFinding extends HostFinding {
  /** Both are absent for a finding about the server. */
  kind?: 'tools';
  name?: string;
}

export interface HostRun {
  host: HostId;
  version?: string;
  /**
   * Only `done` says anything about the tools. `unconnected`: the host ran, but got no tools from the server.
   * `failed`: it could not be run, or its request could not be read.
   */
  state: 'running' | 'done' | 'unconnected' | 'failed' | 'missing' | 'stopped';
  /** While it runs, what it is doing, unless it waits for its turn. Otherwise why it is not `done`. */
  message?: string;
  hint?: string;
  /** The end of what the host printed, where that may explain a failure. */
  output?: string;
  /** The model that the host asked for. Hosts treat models differently. */
  model?: string;
  /** The server's name in the host's config. */
  serverName: string;
  /** Whether its default model must search for tools before it sees them, and what it sees until then. */
  deferral?: { isDeferred: boolean; means: string };
  /** By default it did not wait for the server. */
  lateStart?: string;
  /** Absent if the server has none, or they are too short to tell from the host's own words. */
  instructions?: { status: 'kept' | 'cut' | 'dropped'; means: string };
  /** What it does to every tool. */
  common: HostChange[];
  tools: HostTool[];
  /** An estimate for all that was sent of the tools. */
  tokens: number;
  call?: HostCall;
  findings: HostRunFinding[];
}

/** Without the texts of its tools, which are fetched one at a time. */
export interface HostRunSummary extends Omit<HostRun, 'tools'> {
  tools: (Pick<HostTool, 'name' | 'status' | 'isAppOnly' | 'isUnlisted' | 'tokens'> & { hasLoss: boolean })[];
  /** Those of its findings that the ignore file accepts. They are not in `findings`. */
  ignored: (HostRunFinding & { reason: string })[];
  /** The server has restarted, or its tools have changed, since. */
  isOld: boolean;
  hasTraffic: boolean;
}

/** A host that Inspector can run. */
export interface RunnableHost {
  host: HostId;
  isInstalled: boolean;
  /** The command that installs it. */
  install: string;
}
