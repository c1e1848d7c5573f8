import type { Finding, Severity } from '@inspector/protocol/finding';
import type { JsonPath } from '@inspector/json/text';
import { type HostId, type MeasuredHost, measuredVersion } from '@inspector/hosts/ids';
import type { Patch, ServerFacts, Tool } from './tool.ts';

/**
 * What the tests must see the real host do with an example.
 * - `no-tools`: the model gets no tool of the server.
 * - `dropped`: it does not get this tool.
 * - `renamed`: it gets the tool under another name, apart from the host's prefix.
 * - `changed`: it gets something else at the finding's place.
 * - `kept`: it gets just what is at the finding's place.
 * - `call-fails`: it does not get the example's `result`.
 */
export type Outcome = 'no-tools' | 'dropped' | 'renamed' | 'changed' | 'kept' | 'call-fails';

/** What one host does. An error means that it refuses the tool, and a warning that it does worse with it. */
export interface Verdict {
  host: HostId;
  severity: Severity;
  /** Goes on from the host's name: "drops the tool." */
  effect: string;
  /** The server's other tools are lost with this one. */
  whole?: true;
  /** No source for it could be opened. */
  unverified?: true;
  /** "measured on 1.2.3" or "from documentation". Absent where there is no effect to vouch for. */
  basis?: string;
  /** Only a measured verdict has it. */
  outcome?: Outcome;
  /** Text that the model must then get in the tool's definition. */
  sends?: string;
}

export interface Hit {
  path: JsonPath;
  /** Goes on from the path: "is missing". */
  says: string;
  /** Those of the rule's verdicts that apply here, if not all do. */
  verdicts?: Verdict[];
  /** In place of the rule's. */
  fix?: string;
  patch?: Patch;
}

/** Its `where` starts from the definition, and its severity is the worst of its verdicts. */
export interface HostFinding extends Finding {
  verdicts: Verdict[];
  patch?: Patch;
}

/** More of one rule in one tool would only repeat what has been said. */
export const MAX_HITS = 20;

export interface Example {
  tools: Record<string, unknown>[];
  instructions?: string;
  /** The `structuredContent` that the tool returns, for a verdict about a call. */
  result?: Record<string, unknown>;
}

export interface Rule {
  id: string;
  /** What it looks for. */
  summary: string;
  verdicts: Verdict[];
  fix: string;
  /** Those that were opened, on the date `checked`. */
  sources: string[];
  checked: string;
  /** The rules of the specification whose finding at the same path says the same. */
  restates?: string[];
  /** It also applies to a tool that is only for an MCP App, and that no model should get. */
  coversAppTools?: true;
  fails: Example;
  passes: Example;
  tool?: (tool: Tool, server: ServerFacts) => Iterable<Hit>;
  /** For what concerns no one tool. */
  server?: (server: ServerFacts, tools: readonly ToolCost[]) => Iterable<Hit>;
}

export interface ToolCost {
  value: Record<string, unknown>;
  tokens: number;
}

export const DOCUMENTED = 'from documentation';

const documented =
  (severity: Severity) =>
  (host: HostId, effect: string): Verdict => ({ host, severity, effect, basis: DOCUMENTED });
export const refuses = documented('error');
export const degrades = documented('warning');
export const notes = documented('info');
export const refusesAll = (host: HostId, effect: string): Verdict => ({
  ...refuses(host, effect),
  whole: true,
});
export const unverified = (verdict: Verdict): Verdict => ({ ...verdict, unverified: true });
export const answers400 = (host: HostId): Verdict =>
  refusesAll(host, 'answers 400 to any request with the tool.');

/** `npm run test:hosts` fails unless an example gets this verdict and the pinned host bears it out. */
export const measured = (
  host: MeasuredHost,
  severity: Severity,
  outcome: Outcome,
  effect: string,
  sends?: string,
): Verdict => ({ host, severity, effect, basis: `measured on ${measuredVersion(host)}`, outcome, sends });
export const dropsTool = (host: MeasuredHost): Verdict =>
  measured(host, 'error', 'dropped', 'drops the tool.');
export const dropsAll = (host: MeasuredHost): Verdict => ({
  ...measured(host, 'error', 'no-tools', 'drops every tool of the server.'),
  whole: true,
});

export const issue = (repository: string, number: number): string =>
  `https://github.com/${repository}/issues/${number}`;
export const VSCODE_SOURCE =
  'https://github.com/microsoft/vscode-copilot-chat/blob/31acd00a86424e2ee6e980e54919cf31fbf88030/src/extension/tools/common/toolSchemaNormalizer.ts';

export const aTool = (members: Record<string, unknown> = {}): Example => ({
  tools: [
    {
      name: 'search',
      description: 'Finds notes.',
      inputSchema: { type: 'object', properties: {} },
      ...members,
    },
  ],
});
export const anInput = (members: Record<string, unknown>): Example =>
  aTool({ inputSchema: { type: 'object', ...members } });
export const aParameter = (schema: unknown, members: Record<string, unknown> = {}): Example =>
  anInput({ properties: { query: schema }, ...members });
