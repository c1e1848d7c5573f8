// Requests for what the server does not have.

import { membersOf } from '@inspector/json/text';
import { INVALID_PARAMS } from '@inspector/protocol/json-rpc';
import { type Check, inBoth, UNKNOWN } from '../check.ts';
import { type Exchange, resultOf } from '../exchange.ts';
import type { Subject } from '../subject.ts';
import { expectError, skip } from '../verdict.ts';
import { listOf } from './pages.ts';

const RESOURCE_NOT_FOUND = -32_002;

/** The only call of a tool that a run makes. */
export const unknownToolAnswer = (subject: Subject): Promise<Exchange> =>
  subject.request('tools/call', { name: UNKNOWN.name, arguments: {} });

const unknownTool: Check = {
  id: 'unknown-tool',
  level: 'advice',
  spec: inBoth('server/tools#error-handling'),
  expects: 'An unknown tool gets a JSON-RPC error, not a result with isError.',
  fails: 'returns a result with isError',
  fix: 'Return an error such as -32602. isError is for a tool that ran.',
  async run(subject) {
    subject.require('tools');
    expectError(await subject.once(unknownToolAnswer), 'An unknown tool');
  },
};

const unknownResource: Check = {
  id: 'unknown-resource',
  level: { legacy: 'SHOULD', modern: 'MUST' },
  spec: inBoth('server/resources#error-handling'),
  expects: 'An unknown resource gets error -32002, or from 2026-07-28 on -32602.',
  fails: 'returns empty contents',
  fix: 'Return that error, with the URI in data.uri.',
  async run(subject) {
    subject.require('resources');
    const code = subject.era === 'modern' ? INVALID_PARAMS : RESOURCE_NOT_FOUND;
    expectError(await subject.request('resources/read', { uri: UNKNOWN.uri }), 'An unknown resource', code);
  },
};

const unknownPrompt: Check = {
  id: 'unknown-prompt',
  level: 'SHOULD',
  spec: inBoth('server/prompts#error-handling'),
  expects: 'An unknown prompt gets error -32602.',
  fails: 'returns an internal error',
  fix: 'Return error -32602 for a name that you do not have.',
  async run(subject) {
    subject.require('prompts');
    expectError(
      await subject.request('prompts/get', { name: UNKNOWN.name }),
      'An unknown prompt',
      INVALID_PARAMS,
    );
  },
};

const promptArgument: Check = {
  id: 'prompt-argument',
  level: 'SHOULD',
  spec: inBoth('server/prompts#error-handling'),
  expects: 'A prompt without its required arguments gets error -32602.',
  fails: 'fills the prompt in with "undefined"',
  fix: 'Check the required arguments first, and return error -32602.',
  async run(subject) {
    const prompt = (await listOf(subject, 'prompts')).items.find(
      ({ arguments: all }) => Array.isArray(all) && all.some((each) => membersOf(each).required === true),
    );
    if (!prompt) skip('No prompt has a required argument.');
    const exchange = await subject.request('prompts/get', { name: prompt.name, arguments: {} });
    if (resultOf(exchange)?.resultType === 'input_required')
      skip('The prompt asks the user for its arguments.');
    expectError(exchange, 'A prompt without its required arguments', INVALID_PARAMS);
  },
};

const unknownCompletion: Check = {
  id: 'unknown-completion',
  level: 'SHOULD',
  spec: inBoth('server/utilities/completion#error-handling'),
  expects: 'Completion for an unknown prompt gets error -32602.',
  fails: 'returns no values',
  fix: 'Return error -32602 for a prompt that you do not have.',
  async run(subject) {
    for (const capability of ['completions', 'prompts']) subject.require(capability);
    const params = { ref: { type: 'ref/prompt', name: UNKNOWN.name }, argument: { name: 'a', value: '' } };
    expectError(
      await subject.request('completion/complete', params),
      'Completion for an unknown prompt',
      INVALID_PARAMS,
    );
  },
};

export const UNKNOWN_NAME_CHECKS = [
  unknownTool,
  unknownResource,
  unknownPrompt,
  promptArgument,
  unknownCompletion,
];
