import type { Finding, Severity } from '@inspector/protocol/finding';
import type { JsonPath } from '@inspector/json/text';
import type { HostId } from '@inspector/hosts/ids';
import type { Patch, ServerFacts, Tool } from './tool.ts';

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

export const refuses = (host: HostId, effect: string): Verdict => ({ host, severity: 'error', effect });
export const refusesAll = (host: HostId, effect: string): Verdict => ({
  ...refuses(host, effect),
  whole: true,
});
export const degrades = (host: HostId, effect: string): Verdict => ({ host, severity: 'warning', effect });
export const notes = (host: HostId, effect: string): Verdict => ({ host, severity: 'info', effect });
export const unverified = (verdict: Verdict): Verdict => ({ ...verdict, unverified: true });
export const answers400 = (host: HostId): Verdict =>
  refusesAll(host, 'answers 400 to any request with the tool.');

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
