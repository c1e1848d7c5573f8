import { clientCapabilities } from '@inspector/config/capabilities';
import { entriesOf, kindAt, objectText } from '@inspector/json/text';
import { compactJson } from '@inspector/json/format';
import { eraOf, META } from '@inspector/protocol/constants';
import type { ServerConfig } from '@inspector/config/server';
import { CLIENT_INFO } from '@inspector/protocol/client-info';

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

/** The params on one line, otherwise untouched, with what `_meta` lacks added to it. */
export function withMeta(params: string | undefined, meta: Record<string, unknown>): string | undefined {
  const line = params === undefined ? undefined : compactJson(params);
  const added = Object.entries(meta).filter(([, value]) => value !== undefined);
  if (added.length === 0 || (line !== undefined && kindAt(line) !== 'object')) return line;

  const members = entriesOf(line ?? '{}');
  const given = members.findLast(([key]) => key === '_meta')?.[1] ?? '{}';
  if (kindAt(given) !== 'object') return line;
  const merged = new Map<string | number, string>([
    ...added.map(([key, value]): [string, string] => [key, JSON.stringify(value)]),
    ...entriesOf(given),
  ]);
  return objectText([...members.filter(([key]) => key !== '_meta'), ['_meta', objectText(merged)]]);
}
