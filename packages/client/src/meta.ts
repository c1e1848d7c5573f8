// The `_meta` of a request.

import { clientCapabilities } from '@inspector/config/capabilities';
import type { ServerConfig } from '@inspector/config/server';
import { compactJson } from '@inspector/json/format';
import { entriesOf, kindAt, objectText } from '@inspector/json/text';
import { CLIENT_INFO } from '@inspector/protocol/client-info';
import { eraOf, META } from '@inspector/protocol/constants';

/** What goes into `_meta` of every request. `version` is absent before the handshake has chosen one. */
export function commonMeta(config: ServerConfig, version: string | undefined): Record<string, unknown> {
  if (version === undefined || eraOf(version) === 'legacy') return { ...config.metadata };
  return {
    [META.protocolVersion]: version,
    [META.clientInfo]: CLIENT_INFO,
    [META.clientCapabilities]: clientCapabilities(config, version),
    [META.logLevel]: config.modernLogLevel === 'off' ? undefined : config.modernLogLevel,
    ...config.metadata,
  };
}

/** Params on one line, cut where `_meta` goes. */
interface Cut {
  line: string | undefined;
  /** The other members, and those that `_meta` has already. Absent if nothing can be added. */
  parts?: { others: string; given: Map<string | number, string> };
}

function cutAtMeta(params: string | undefined): Cut {
  const line = params === undefined ? undefined : compactJson(params);
  if (line !== undefined && kindAt(line) !== 'object') return { line };
  const members = entriesOf(line ?? '{}');
  const given = members.findLast(([key]) => key === '_meta')?.[1] ?? '{}';
  if (kindAt(given) !== 'object') return { line };
  const others = objectText(members.filter(([key]) => key !== '_meta')).slice(1, -1);
  return { line, parts: { others: others && `${others},`, given: new Map(entriesOf(given)) } };
}

/** Longer params are not worth keeping alive. */
const MAX_REMEMBERED_PARAMS = 100_000;
/** A load test sends the same params again and again. */
let latest: { params?: string; cut: Cut } = { cut: cutAtMeta(undefined) };

/** The params on one line, otherwise untouched, with what `_meta` lacks added to it. */
export function withMeta(params: string | undefined, meta: Record<string, unknown>): string | undefined {
  const cut = params === latest.params ? latest.cut : cutAtMeta(params);
  if (cut !== latest.cut && (params?.length ?? 0) <= MAX_REMEMBERED_PARAMS) latest = { params, cut };
  const { line, parts } = cut;
  const added: [string, string][] = [];
  for (const key in meta) if (meta[key] !== undefined) added.push([key, JSON.stringify(meta[key])]);
  if (added.length === 0 || !parts) return line;
  const merged = parts.given.size === 0 ? added : new Map([...added, ...parts.given]);
  return `{${parts.others}"_meta":${objectText(merged)}}`;
}
