import { isRecord, textAt } from '@inspector/json/text';
import { paramHeaders } from '@inspector/protocol/mirrored-headers';
import type { Trace } from '@inspector/trace/trace';
import type { Outgoing } from '../transport.ts';

/** Learns tools from the lists that pass by, to repeat their marked arguments as `Mcp-Param-*`. */
export class ParamHeaders {
  readonly stop: () => void;
  readonly #tools = new Map<unknown, unknown>();

  constructor(trace: Trace) {
    this.stop = trace.subscribe((_event, entries) => {
      for (const { envelope, request } of entries) {
        if (envelope?.kind !== 'response' || request?.method !== 'tools/list') continue;
        const tools: unknown = isRecord(envelope.result) ? envelope.result.tools : undefined;
        for (const tool of Array.isArray(tools) ? tools.filter(isRecord) : [])
          this.#tools.set(tool.name, tool);
      }
    });
  }

  of({ text, value }: Outgoing): Record<string, string> {
    if (!isRecord(value) || value.method !== 'tools/call' || !isRecord(value.params)) return {};
    const tool = this.#tools.get(value.params.name);
    return Object.fromEntries(paramHeaders(textAt(text, ['params']) ?? '{}', tool));
  }
}
