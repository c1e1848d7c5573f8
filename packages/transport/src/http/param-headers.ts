import { isRecord, membersOf, textAt } from '@inspector/json/text';
import { DEFINING_LISTS, mirroredHeaders, paramHeaders } from '@inspector/protocol/mirrored-headers';
import type { Trace } from '@inspector/trace/trace';
import type { Outgoing } from '../transport.ts';

const MEMBERS = new Map(Array.from(DEFINING_LISTS.values(), ({ method, member }) => [method, member]));

/** Learns tools and event types from the lists that pass by, to repeat their marked arguments as `Mcp-Param-*`. */
export class ParamHeaders {
  readonly stop: () => void;
  /** By the member of their list, and by name. */
  readonly #definitions = new Map(
    Array.from(MEMBERS.values(), (member) => [member, new Map<unknown, unknown>()]),
  );

  constructor(trace: Trace) {
    this.stop = trace.subscribe((_event, entries) => {
      for (const { envelope, request } of entries) {
        const member = request && MEMBERS.get(request.method);
        if (envelope?.kind !== 'response' || member === undefined) continue;
        const items = membersOf(envelope.result)[member];
        for (const item of Array.isArray(items) ? items.filter(isRecord) : [])
          this.#definitions.get(member)?.set(item.name, item);
      }
    });
  }

  of({ text, value }: Outgoing): Record<string, string> {
    const { method, params } = membersOf(value);
    const member = DEFINING_LISTS.get(method)?.member;
    if (member === undefined || !isRecord(params)) return {};
    const [exact, definition] = [
      textAt(text, ['params']) ?? '{}',
      this.#definitions.get(member)?.get(params.name),
    ];
    // The SDK sets `Mcp-Name` only for the methods of the core protocol.
    return Object.fromEntries(
      member === 'tools'
        ? paramHeaders(exact, definition)
        : mirroredHeaders(String(method), exact, definition).slice(1),
    );
  }
}
