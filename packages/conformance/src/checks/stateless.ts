// What takes the place of the handshake from 2026-07-28 on.

import { isRecord, membersOf } from '@inspector/json/text';
import { META } from '@inspector/protocol/constants';
import { INVALID_PARAMS, UNSUPPORTED_VERSION } from '@inspector/protocol/json-rpc';
import { type Check, UNKNOWN } from '../check.ts';
import { answerText, errorOf, type Heard } from '../exchange.ts';
import type { Subject } from '../subject.ts';
import { expectError, expectResult, fail, skip } from '../verdict.ts';
import { declaredLists } from './pages.ts';

const discover: Check = {
  id: 'discover',
  level: 'MUST',
  spec: { modern: 'server/discover' },
  expects: "server/discover gets the server's versions and capabilities.",
  fails: 'leaves out supportedVersions',
  fix: 'Return supportedVersions and capabilities.',
  run({ first: { exchange }, version }) {
    const { supportedVersions, capabilities } = expectResult(exchange, 'server/discover');
    if (!Array.isArray(supportedVersions) || !supportedVersions.includes(version))
      fail(`The server answered in protocol ${version}, but supportedVersions does not list that.`, exchange);
    if (!isRecord(capabilities)) fail('The result of server/discover has no capabilities.', exchange);
  },
};

const discoverOptional: Check = {
  id: 'discover-optional',
  level: 'MUST',
  spec: { modern: 'basic#statelessness' },
  expects: 'A request works with no server/discover before it.',
  fails: 'treats server/discover as a handshake',
  fix: "Take the version and the capabilities from each request's _meta.",
  stage: 'alone',
  async run(subject) {
    const [{ method }] = await declaredLists(subject);
    const client = await subject.alone();
    expectResult(
      await client.request(method, {}, { timeoutMs: subject.target.connectMs }),
      `${method} as the first request`,
    );
  },
};

const unsupportedVersion: Check = {
  id: 'unsupported-version',
  level: 'MUST',
  spec: { modern: 'basic/versioning#protocol-version-negotiation' },
  expects:
    'An unknown version gets error -32022, which lists the supported ones. Over HTTP the status is 400.',
  fails: 'serves any version',
  fix: 'Return error -32022 with data.supported and data.requested.',
  async run(subject) {
    const exchange = await subject.cheap({
      meta: { [META.protocolVersion]: UNKNOWN.version },
      headers: subject.target.transport === 'http' ? { 'mcp-protocol-version': UNKNOWN.version } : {},
    });
    expectError(exchange, `A request in the version ${UNKNOWN.version}`, UNSUPPORTED_VERSION, 400);
    const { supported } = membersOf(errorOf(exchange)?.data);
    if (!Array.isArray(supported) || supported.length === 0)
      fail('The error has no data.supported.', exchange);
  },
};

const requiredMeta: Check = {
  id: 'required-meta',
  level: 'MUST',
  spec: { modern: 'basic#_meta' },
  expects:
    'A request whose _meta lacks the version or the capabilities gets error -32602. Over HTTP the status is 400.',
  fails: 'does not look for the capabilities',
  fix: `Reject a request without ${META.protocolVersion} or ${META.clientCapabilities}.`,
  async run(subject) {
    // Without a version or a header, it is a request of the handshake era to a server that speaks both.
    const isAmbiguous = !subject.rejection && subject.target.transport === 'stdio';
    for (const key of [META.clientCapabilities, ...(isAmbiguous ? [] : [META.protocolVersion])])
      expectError(
        await subject.cheap({ meta: { [key]: undefined } }),
        `A request without ${key}`,
        INVALID_PARAMS,
        400,
      );
  },
};

const optionalClientInfo: Check = {
  id: 'optional-client-info',
  level: 'MUST',
  spec: { modern: 'basic#_meta' },
  expects: 'A request works without clientInfo.',
  fails: 'requires clientInfo',
  fix: `Do not require ${META.clientInfo}.`,
  async run(subject) {
    expectResult(
      await subject.cheap({ meta: { [META.clientInfo]: undefined } }),
      'A request without clientInfo',
    );
  },
};

const initializeError: Check = {
  id: 'initialize-error',
  level: 'SHOULD',
  spec: { modern: 'basic/versioning#backward-compatibility-with-initialization-based-versions' },
  expects: 'A server that rejects initialize names its versions in the error.',
  fails: 'answers initialize with a bare "Method not found"',
  fix: 'Name the supported versions in the error. It is all that the user of an older client sees.',
  run({ rejection, version }) {
    if (!rejection) skip('The server accepts initialize.');
    if (!(rejection.response?.text ?? rejection.http?.body)?.includes(version))
      fail(`initialize got ${answerText(rejection)}, which does not name the version ${version}.`, rejection);
  },
};

function resultLacking(
  subject: Subject,
  has: (result: Record<string, unknown>) => boolean,
): Heard | undefined {
  return subject.heard.find(({ value: { result } }) => isRecord(result) && !has(result));
}

const resultType: Check = {
  id: 'result-type',
  level: 'MUST',
  spec: { modern: 'basic#resulttype' },
  expects: 'Every result has resultType.',
  fails: 'leaves it out of its lists',
  fix: 'Add "resultType": "complete" to every result.',
  stage: 'watch',
  run(subject) {
    const found = resultLacking(subject, (result) => typeof result.resultType === 'string');
    if (found) fail('A result has no resultType.', found);
  },
};

const serverInfo: Check = {
  id: 'server-info',
  level: 'SHOULD',
  spec: { modern: 'basic#_meta' },
  expects: 'Every result names the server in _meta.',
  fails: 'does not name itself',
  fix: `Add ${META.serverInfo} to the _meta of every result.`,
  stage: 'watch',
  run(subject) {
    const found = resultLacking(subject, ({ _meta }) => isRecord(membersOf(_meta)[META.serverInfo]));
    if (found) fail(`A result has no ${META.serverInfo} in its _meta.`, found);
  },
};

const errorCodes: Check = {
  id: 'error-codes',
  level: 'MUST',
  spec: { modern: 'basic#error-codes' },
  expects: 'No error has the retired code -32002, or one from -32023 to -32099, which are reserved.',
  fails: 'still answers an unknown resource with -32002',
  fix: 'Use -32602 for an unknown resource, and codes outside -32768 to -32000 for errors of your own.',
  stage: 'watch',
  run({ heard }) {
    for (const each of heard) {
      const { code } = membersOf(each.value.error);
      if (code === -32_002 || (typeof code === 'number' && code <= -32_023 && code >= -32_099))
        fail(`An error has the code ${code}, which this version does not allow.`, each);
    }
  },
};

export const STATELESS_CHECKS = [
  discover,
  discoverOptional,
  unsupportedVersion,
  requiredMeta,
  optionalClientInfo,
  initializeError,
  resultType,
  serverInfo,
  errorCodes,
];
