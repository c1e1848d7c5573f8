import type { Envelope } from '@inspector/protocol/envelope';
import { isRecord, type JsonPath, textAt } from '@inspector/json/text';
import { META } from '@inspector/protocol/constants';
import type { Host } from '@inspector/api/recordings';

const MAX_NAME_LENGTH = 200;

/** What a client's request says of the client, if that is news. A modern one says it in every request. */
export function hostOf(text: string, envelope: Envelope | undefined, known?: Host): Host | undefined {
  if (envelope?.kind !== 'request') return undefined;
  const { method, params } = envelope;
  const meta = isRecord(params._meta) ? params._meta : {};
  const isLegacy = method === 'initialize';
  if (!isLegacy && !(META.clientCapabilities in meta || META.clientInfo in meta)) return undefined;
  const info = isLegacy ? params.clientInfo : meta[META.clientInfo];
  const name =
    isRecord(info) && typeof info.name === 'string' ? info.name.slice(0, MAX_NAME_LENGTH) : undefined;
  if (!isLegacy && known && name === known.name) return undefined;
  const pathOf = (legacy: string, modern: string): JsonPath =>
    isLegacy ? ['params', legacy] : ['params', '_meta', modern];
  return {
    name,
    infoJson: textAt(text, pathOf('clientInfo', META.clientInfo)),
    capabilitiesJson: textAt(text, pathOf('capabilities', META.clientCapabilities)),
  };
}
