// How a connection of 2025 and earlier begins.

import { isRecord, membersOf } from '@inspector/json/text';
import { type Check, UNKNOWN } from '../check.ts';
import { errorOf } from '../exchange.ts';
import { pinged } from '../subject.ts';
import { expectResult, fail } from '../verdict.ts';

const initialize: Check = {
  id: 'initialize',
  level: 'MUST',
  spec: { legacy: 'basic/lifecycle#initialization' },
  expects: "initialize gets a version, the server's capabilities, and its name and version.",
  fails: 'leaves out serverInfo.version',
  fix: 'Return protocolVersion, capabilities, and serverInfo with a name and a version.',
  run({ first: { exchange } }) {
    const { protocolVersion, capabilities, serverInfo } = expectResult(exchange, 'initialize');
    const { name, version } = membersOf(serverInfo);
    const texts = { protocolVersion, 'serverInfo.name': name, 'serverInfo.version': version };
    const lacking = Object.entries(texts).flatMap(([key, value]) => (typeof value === 'string' ? [] : key));
    if (!isRecord(capabilities)) lacking.push('capabilities');
    if (lacking.length > 0) fail(`The result of initialize has no valid ${lacking.join(' or ')}.`, exchange);
  },
};

const versionNegotiation: Check = {
  id: 'version-negotiation',
  level: 'MUST',
  spec: { legacy: 'basic/lifecycle#version-negotiation' },
  expects: 'initialize with an unknown version gets a version that the server supports.',
  fails: "returns the client's version, whatever it is",
  fix: "Return the client's version only if you support it, and otherwise your latest.",
  stage: 'alone',
  async run(subject) {
    const { exchange } = await subject.handshake(await subject.alone(UNKNOWN.version));
    // The specification's own example of an error.
    if (Array.isArray(membersOf(errorOf(exchange)?.data).supported)) return;
    const { protocolVersion } = expectResult(exchange, `initialize with the version ${UNKNOWN.version}`);
    if (protocolVersion === UNKNOWN.version)
      fail(`The server agreed to the protocol version ${UNKNOWN.version}, which does not exist.`, exchange);
    if (typeof protocolVersion !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(protocolVersion))
      fail('The server answered with something that is no protocol version.', exchange);
  },
};

const earlyRequests: Check = {
  id: 'early-requests',
  level: 'SHOULD',
  spec: { legacy: 'basic/lifecycle#initialization' },
  expects: 'The server sends no request but ping before notifications/initialized.',
  fails: 'asks for roots as soon as it has answered initialize',
  fix: 'Wait for notifications/initialized before you send a request.',
  run({ first: { client } }) {
    const ready = client.exchanges.find(({ method }) => method === 'notifications/initialized')?.seq ?? 0;
    const early = client.heard.find(
      ({ seq, value }) => seq < ready && 'id' in value && 'method' in value && value.method !== 'ping',
    );
    if (early) fail('The server sent a request before notifications/initialized.', early);
  },
};

const ping: Check = {
  id: 'ping',
  level: 'MUST',
  spec: { legacy: 'basic/utilities/ping#behavior-requirements' },
  expects: 'ping gets an empty result.',
  fails: 'never answers ping',
  fix: 'Answer ping with the result {}. A client may disconnect otherwise.',
  async run(subject) {
    const exchange = await subject.once(pinged);
    if (Object.keys(expectResult(exchange, 'ping')).some((key) => key !== '_meta'))
      fail('The result of ping is not empty.', exchange);
  },
};

export const HANDSHAKE_CHECKS = [initialize, versionNegotiation, earlyRequests, ping];
