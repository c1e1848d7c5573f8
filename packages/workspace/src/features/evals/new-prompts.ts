// Prompts for a file, from a chat or from a model. Nothing is written here.

import type { ChatBody } from '@inspector/api/chat';
import type { ChatStep, NewPrompt } from '@inspector/api/evals';
import { callsOf, learnCredentials } from '@inspector/chat/transcript';
import { readCollection } from '@inspector/collections/collection';
import { readTestsIfAny } from '@inspector/collections/file';
import { Placeholders } from '@inspector/collections/placeholders';
import { blockYaml } from '@inspector/collections/yaml-writer';
import { clipped } from '@inspector/display/format';
import { InspectorError } from '@inspector/errors/error';
import { draftPrompt } from '@inspector/evals/drafts';
import { type ChatChoices, type ChatPrompt, promptOfChat } from '@inspector/evals/from-chat';
import { isRecord, objectText, parseJson } from '@inspector/json/text';
import { Scrubber } from '@inspector/secrets/scrubber';
import type { Server } from '../../server.ts';
import { testsOf } from '../tests/server-tests.ts';
import { modelNamed } from './models.ts';

const MAX_NAME_LENGTH = 60;

async function newPrompt(
  server: Server,
  path: string,
  wanted: string,
  members: ChatPrompt['members'],
  evidence: string[] = [],
): Promise<NewPrompt> {
  const tests = testsOf(server);
  const placeholders = new Placeholders(server.trace.secrets, [], tests.env);
  const { text = '' } = await readTestsIfAny(tests.resolve(path));
  const { calls, prompts } = readCollection(text);
  const taken = new Set([...calls, ...prompts].map(({ name }) => name));
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted} (${count})`;
  // A message may hold a credential that only a call's argument gives away by its name.
  for (const text of evidence) placeholders.data(text);
  const json = placeholders.data(objectText([['name', JSON.stringify(name)], ...members]));
  tests.keep(placeholders);
  return { json, yaml: blockYaml(`[${json}]`, 2).join('\n') };
}

export async function chatPrompt(
  server: Server,
  { turns, system }: ChatBody,
  input: ChatChoices & { path: string; name?: string; allows: boolean },
): Promise<NewPrompt & { steps: ChatStep[] }> {
  const [first] = turns;
  if (first?.kind !== 'user') throw new InspectorError('The chat is empty.');
  const { steps, members } = promptOfChat(turns, server.id, input);
  const expected = new Set(steps.flatMap(({ use, tool }) => (use === 'calls' ? tool : [])));
  const scrubber = new Scrubber(server.trace.secrets);
  learnCredentials(turns, scrubber);
  // Scrubbed before the cut, which could leave the start of a credential.
  const [line = ''] = scrubber
    .scrub(first.text)
    .trim()
    .split(/\n|\[masked:/);
  const name = input.name || clipped(line.trim(), MAX_NAME_LENGTH) || 'a chat';
  const prompt = await newPrompt(
    server,
    input.path,
    name,
    [
      ['system', system.trim() === '' ? undefined : JSON.stringify(system)],
      ['allow', input.allows && expected.size > 0 ? JSON.stringify([...expected]) : undefined],
      ...members,
    ],
    callsOf(turns).map((call) => call.arguments),
  );
  return { ...prompt, steps };
}

export async function draftFor(
  server: Server,
  input: { path: string; tool: string; model?: string },
  signal: AbortSignal,
): Promise<NewPrompt> {
  const { tool } = input;
  const definition = server.lists
    .body('tools')
    .items.map(parseJson)
    .find((each) => isRecord(each) && each.name === tool);
  if (!isRecord(definition)) throw new InspectorError(`The server has no tool named ${tool}.`);
  const model = await modelNamed(input.model);
  server.prepareTrace();
  const request = await draftPrompt(definition, { model, trace: server.trace, signal });
  return newPrompt(server, input.path, `uses ${tool}`, [
    ['writtenBy', JSON.stringify(model.endpoint.model)],
    ['prompt', JSON.stringify(request)],
    ['expect', JSON.stringify([{ calls: tool }])],
  ]);
}
