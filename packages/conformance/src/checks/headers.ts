// The headers in which a request of 2026-07-28 repeats its body.

import { textToBase64 } from '@inspector/protocol/base64';
import { META } from '@inspector/protocol/constants';
import { HEADER_MISMATCH } from '@inspector/protocol/json-rpc';
import { type Check, UNKNOWN } from '../check.ts';
import { errorOf, type Exchange } from '../exchange.ts';
import type { Subject } from '../subject.ts';
import { expectError, expectResult, fail, skip } from '../verdict.ts';
import { httpSpec } from './http.ts';

const VALIDATION = httpSpec(undefined, 'server-validation');
const FIX = 'Compare the header with the body, and answer error -32020 with the status 400.';

const expectMismatch = (exchange: Exchange, what: string): void =>
  expectError(exchange, what, HEADER_MISMATCH, 400);

/** For a name that the server does not have, so that nothing runs if the header is not checked. */
function named(subject: Subject, header: (name: string) => string | undefined): Promise<Exchange> {
  const [method, key, name] = subject.capability('resources')
    ? ['resources/read', 'uri', UNKNOWN.uri]
    : [subject.capability('prompts') ? 'prompts/get' : 'tools/call', 'name', UNKNOWN.name];
  if (method === 'tools/call') subject.require('tools');
  return subject.request(method, { [key]: name }, { headers: { 'mcp-name': header(name) } });
}

const versionMirrored: Check = {
  id: 'version-mirrored',
  level: 'MUST',
  spec: VALIDATION,
  transports: ['http'],
  expects:
    'MCP-Protocol-Version that is missing or unlike the body gets error -32020 with HTTP 400. A server that speaks earlier versions may accept a missing one.',
  fails: 'reads the version only from the header',
  fix: FIX,
  async run(subject) {
    expectMismatch(
      await subject.cheap({ meta: { [META.protocolVersion]: '2999-01-01' } }),
      'A version unlike its header',
    );
    if (subject.rejection)
      expectMismatch(
        await subject.cheap({ headers: { 'mcp-protocol-version': undefined } }),
        'A request without MCP-Protocol-Version',
      );
  },
};

const methodMirrored: Check = {
  id: 'method-mirrored',
  level: 'MUST',
  spec: VALIDATION,
  transports: ['http'],
  expects: 'Mcp-Method that is missing or unlike the body gets error -32020 with HTTP 400.',
  fails: 'does not look at Mcp-Method',
  fix: FIX,
  async run(subject) {
    for (const value of [undefined, 'tools/list', 'SERVER/DISCOVER']) {
      const what = value === undefined ? 'A request without Mcp-Method' : 'An Mcp-Method unlike the body';
      expectMismatch(await subject.cheap({ headers: { 'mcp-method': value } }), what);
    }
  },
};

const nameMirrored: Check = {
  id: 'name-mirrored',
  level: 'MUST',
  spec: VALIDATION,
  transports: ['http'],
  expects: 'Mcp-Name that is missing or unlike the body gets error -32020 with HTTP 400.',
  fails: 'does not look at Mcp-Name',
  fix: FIX,
  async run(subject) {
    expectMismatch(await named(subject, () => undefined), 'A request without Mcp-Name');
    expectMismatch(await named(subject, (name) => `${name}_other`), 'An Mcp-Name unlike the body');
  },
};

const encodedName: Check = {
  id: 'encoded-name',
  level: 'MUST',
  spec: httpSpec(undefined, 'value-encoding'),
  transports: ['http'],
  expects: 'An Mcp-Name in Base64 is decoded before it is compared.',
  fails: 'compares it as it is',
  fix: 'Decode a value of the form =?base64?…?=. Clients send every name that is not ASCII that way.',
  async run(subject) {
    const exchange = await named(subject, (name) => `=?base64?${textToBase64(name)}?=`);
    if (!exchange.response) skip('The server does not answer a request for an unknown name.');
    if (errorOf(exchange)?.code === HEADER_MISMATCH)
      fail('A name in Base64 was taken for another name.', exchange);
  },
};

const headerCase: Check = {
  id: 'header-case',
  level: 'MUST',
  spec: httpSpec(undefined, 'case-sensitivity'),
  transports: ['http'],
  expects: 'Header names work in upper case. All other checks send them in lower case.',
  fails: 'looks them up in lower case only',
  fix: 'Compare header names without regard to case.',
  async run(subject) {
    expectResult(
      await subject.cheap({ hasUpperCaseHeaders: true }),
      'A request with header names in upper case',
    );
  },
};

export const HEADER_CHECKS = [versionMirrored, methodMirrored, nameMirrored, encodedName, headerCase];
