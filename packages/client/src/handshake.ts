import { finding } from '@inspector/checks/findings/finding';
import { clientCapabilities } from '@inspector/config/capabilities';
import type { ServerConfig } from '@inspector/config/server';
import { isRecord } from '@inspector/json/text';
import { CLIENT_INFO } from '@inspector/protocol/client-info';
import { eraOf, LATEST_LEGACY_VERSION, MODERN_VERSION } from '@inspector/protocol/constants';
import { handshakeOf, isDiscovery, versionsInstead } from '@inspector/protocol/handshake';
import type { Handshake } from '@inspector/protocol/status';
import type { FailedReply, Reply } from '@inspector/transport/reply';
import {
  HEADER_MISMATCH,
  METHOD_NOT_FOUND,
  INTERNAL_ERROR,
  MISSING_CAPABILITY,
  UNSUPPORTED_VERSION,
} from '@inspector/protocol/json-rpc';
import type { Link } from './link.ts';

export type HandshakeResult =
  | { handshake: Handshake }
  /** `clearest` is the rejection that explains the most. */
  | { clearest: FailedReply; rejections: FailedReply[]; hint?: string };

type Attempt = { handshake: Handshake } | FailedReply;

const MODERN_ERRORS = new Set([HEADER_MISMATCH, MISSING_CAPABILITY, UNSUPPORTED_VERSION]);
/** How long `auto` waits for its probe when there is no connection timeout to halve. */
const PROBE_MS = 7500;

const isModernError = (reply: FailedReply): boolean =>
  reply.outcome === 'protocol-error' && MODERN_ERRORS.has(reply.error.code ?? 0);

/** Whether the server heard the request and turned it down, in a way that the other era might fix. */
function isRejection(reply: FailedReply): boolean {
  const status = reply.http?.status;
  if (status === undefined) return reply.outcome === 'protocol-error';
  return status >= 400 && status < 500 && ![401, 403, 407, 429].includes(status);
}

/** Those that a rejection offers. One with no code is ours, for a result that lists only other versions. */
function supportedVersions(reply: FailedReply): string[] {
  const offers =
    reply.outcome === 'protocol-error' && (reply.error.code ?? UNSUPPORTED_VERSION) === UNSUPPORTED_VERSION;
  const data = offers ? reply.error.data : undefined;
  const supported: unknown[] = isRecord(data) && Array.isArray(data.supported) ? data.supported : [];
  return supported.filter((version) => typeof version === 'string');
}

const offersLegacy = (reply: FailedReply): boolean =>
  supportedVersions(reply).some((version) => eraOf(version) === 'legacy');

/** A modern server says so by its error, or by the versions that it offers. */
const mayBeLegacy = (reply: FailedReply): boolean =>
  offersLegacy(reply) || (!isModernError(reply) && supportedVersions(reply).length === 0);

async function initialize(link: Link, timeoutMs: number): Promise<Attempt> {
  const pinned = link.config.protocolVersion;
  const asked = pinned ?? LATEST_LEGACY_VERSION;
  const params = JSON.stringify({
    protocolVersion: asked,
    capabilities: clientCapabilities(link.config, asked),
    clientInfo: CLIENT_INFO,
  });
  const reply = await link.requestHandshake('initialize', params, undefined, timeoutMs);
  if (!('result' in reply)) return reply;
  const chosen = isRecord(reply.result) ? reply.result.protocolVersion : undefined;
  const version = typeof chosen === 'string' ? chosen : asked;
  if (pinned !== undefined && version !== pinned) {
    const message = `Protocol ${pinned} was requested, but the server chose ${version}.`;
    link.trace.addFinding(finding('version-differs', 'result.protocolVersion', message));
  }
  const handshake = handshakeOf(
    { transport: link.transport.kind, protocolVersion: version },
    'initialize',
    reply,
  );
  link.adopt(handshake);
  await link.announceInitialized();
  return { handshake };
}

async function discover(link: Link, timeoutMs: number): Promise<Attempt> {
  const version = link.config.protocolVersion ?? MODERN_VERSION;
  const probe = (): Promise<Reply> => link.requestHandshake('server/discover', undefined, version, timeoutMs);
  let reply = await probe();
  // A client is to retry with a version that the rejection offers, and we speak only this modern one.
  if (!('result' in reply) && supportedVersions(reply).includes(version)) reply = await probe();
  if (!('result' in reply)) return reply;
  const rejected = (message: string, data?: unknown): FailedReply => ({
    outcome: 'protocol-error',
    text: reply.text,
    error: { message, data },
  });
  if (!isDiscovery(reply.result))
    return rejected('The response to server/discover has no versions or capabilities.');
  const supported = versionsInstead(reply.result, version);
  if (supported.length > 0)
    return rejected(`The response to server/discover does not list protocol ${version}.`, { supported });
  const handshake = handshakeOf(
    { transport: link.transport.kind, protocolVersion: version },
    'server/discover',
    reply,
  );
  link.adopt(handshake);
  return { handshake };
}

export function chosenEra({ protocolEra, protocolVersion }: ServerConfig): ServerConfig['protocolEra'] {
  return protocolVersion === undefined ? protocolEra : eraOf(protocolVersion);
}

function eraHint(era: ServerConfig['protocolEra'], reply: FailedReply): string | undefined {
  const supported = supportedVersions(reply);
  const speaks = supported.length > 0 ? `The server supports only protocol ${supported.join(', ')}. ` : '';
  // A refusal for another reason, such as credentials or a crash, says nothing about the era.
  if (!isRejection(reply) || (reply.outcome === 'protocol-error' && reply.error.code === INTERNAL_ERROR))
    return undefined;
  if (
    era === 'legacy' &&
    (isModernError(reply) || (reply.outcome === 'protocol-error' && reply.error.code === METHOD_NOT_FOUND))
  ) {
    return `${speaks}If it uses protocol ${MODERN_VERSION} or later, which has no initialize, choose that in the server's menu or with --protocol-era modern, or let Inspector detect it.`;
  }
  if (
    era === 'modern' &&
    mayBeLegacy(reply) &&
    (reply.outcome === 'protocol-error' || reply.http?.status === 400)
  ) {
    return `${speaks}If the server uses the initialize handshake (2025 and earlier), choose that in the server's menu or with --protocol-era legacy, or let Inspector detect it.`;
  }
  return speaks === '' ? undefined : speaks.trim();
}

/** `timeoutMs` is for each attempt; 0 for none. */
export async function performHandshake(link: Link, timeoutMs: number): Promise<HandshakeResult> {
  const era = chosenEra(link.config);
  const probeMs = Math.ceil(timeoutMs / 2) || PROBE_MS;
  const first = await (era === 'modern'
    ? discover(link, timeoutMs)
    : era === 'auto'
      ? discover(link, probeMs)
      : initialize(link, timeoutMs));
  if ('handshake' in first) return first;

  let second: Attempt | undefined;
  if (era === undefined && isRejection(first)) second = await discover(link, timeoutMs);
  else if (era === 'auto' && first.outcome === 'timed-out') {
    const message = `server/discover got no response in ${probeMs} ms, so Inspector uses the initialize handshake (2025 and earlier).`;
    link.trace.addFinding(finding('probe-unanswered', 'server/discover', message));
    second = await initialize(link, Math.floor(timeoutMs / 2));
  } else if (era === 'auto' && isRejection(first) && mayBeLegacy(first))
    second = await initialize(link, timeoutMs);
  if (second && 'handshake' in second) return second;

  // The answer in the server's own era says the most.
  const clearest =
    second && (era === 'auto' || isModernError(first) || isModernError(second)) ? second : first;
  return { clearest, rejections: second ? [first, second] : [first], hint: eraHint(era, clearest) };
}
