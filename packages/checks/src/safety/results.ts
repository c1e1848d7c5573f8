// The safety of what a server answers, where a model reads that.

import { isRecord } from '@inspector/json/text';
import { finding, type KnownFinding } from '../findings/finding.ts';
import { clip, shortPath } from '../spec/scan.ts';
import { suspectsIn } from './scan.ts';

const READ_BY_MODEL = new Set(['tools/call', 'prompts/get', 'resources/read', 'tasks/result', 'tasks/get']);

export class ResultSafety {
  readonly #mask: (text: string) => string;
  /** The names of the server's tools and their parameters. Absent until it has listed them. */
  #own: Set<string> | undefined;

  constructor(mask: (text: string) => string) {
    this.#mask = mask;
  }

  /** To be given every response of the server's. */
  check(method: string, { result, error }: { result: unknown; error: unknown }): KnownFinding[] {
    if (method === 'tools/list' && isRecord(result) && Array.isArray(result.tools)) this.#learn(result.tools);
    if (!READ_BY_MODEL.has(method)) return [];
    // These two are for the client.
    const { _meta: _forClient, requestState: _state, ...read } = isRecord(result) ? result : {};
    const isForeign = (name: string): boolean => this.#own?.has(name) === false;
    return suspectsIn({ result: read, error }, { isForeign, mask: this.#mask, isResult: true }).map(
      ({ rule, path, says }) =>
        finding(rule, shortPath(path), `In the response to ${clip(method)}, ${shortPath(path)} ${says}.`),
    );
  }

  #learn(tools: unknown[]): void {
    const own = (this.#own ??= new Set());
    for (const { name, inputSchema } of tools.filter(isRecord)) {
      if (typeof name === 'string') own.add(name);
      if (isRecord(inputSchema) && isRecord(inputSchema.properties))
        for (const key in inputSchema.properties) own.add(key);
    }
  }
}
