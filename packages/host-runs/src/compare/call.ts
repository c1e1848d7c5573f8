// What the scripted model asked for against what the server received, and the server's result against what the model got.

import type { HostCall, HostChange, ModelPart } from '@inspector/api/host-runs';
import { groupBy } from '@inspector/display/check-groups';
import { isSameJson } from '@inspector/json/equality';
import { compactJson } from '@inspector/json/format';
import { isRecord, parseJson, textAt } from '@inspector/json/text';
import type { ModelResult } from '../apis/api.ts';
import type { Conversation } from '../conversation.ts';
import type { Runner } from '../runner.ts';
import { Reading } from './reading.ts';

const loss = (where: string, means: string): HostChange => ({ where, means, isLoss: true });
const note = (where: string, means: string): HostChange => ({ where, means, isLoss: false });

type Image = Extract<ModelPart, { type: 'image' }>;

function lossOf(where: string, noun: string, text: string, reading: Reading): HostChange {
  const part = reading.partOf(text);
  return loss(where, part ? `The model gets ${part} of ${noun}.` : `The model does not get ${noun}.`);
}

function textChanges(where: string, noun: string, text: string, reading: Reading): HostChange[] {
  const isJson = /^\s*[[{]/.test(text) && parseJson(text) !== undefined;
  return reading.has(text) || (isJson && reading.hasJson(text)) ? [] : [lossOf(where, noun, text, reading)];
}

/** `images` tells whether the model has these very bytes, or else hands out one that a host has encoded again. */
function blockChanges(
  block: unknown,
  where: string,
  reading: Reading,
  images: { exact: Set<string>; others: Image[] },
): HostChange[] {
  if (!isRecord(block) || typeof block.type !== 'string') return [];
  const resource = isRecord(block.resource) ? block.resource : {};
  const [text, data] = [block.text ?? resource.text, block.data ?? resource.blob];
  const mimeType = block.mimeType ?? resource.mimeType;
  const noun = block.type === 'resource' ? 'the embedded resource' : `the ${block.type}`;
  if (typeof text === 'string') return textChanges(where, noun, text, reading);
  if (typeof block.uri === 'string')
    return reading.has(block.uri) ? [] : [loss(where, `The model does not get the link to ${block.uri}.`)];
  if (typeof data !== 'string' || images.exact.has(data)) return [];
  if (typeof mimeType === 'string' && mimeType.startsWith('image/') && images.others.shift())
    return [note(where, 'The image is encoded again, and may be smaller.')];
  const isAsText = reading.has(data) || reading.partOf(data) !== undefined;
  // Such as audio, in a part of its own.
  if (isAsText && reading.has('"inlineData"')) return [];
  return [
    loss(where, isAsText ? `The model gets ${noun} only as base64 text.` : `The model does not get ${noun}.`),
  ];
}

function structuredChanges(json: string | undefined, reading: Reading): HostChange[] {
  const where = 'structuredContent';
  if (json === undefined || json === 'null' || reading.hasJson(json)) return [];
  if (reading.hasRounded(json)) return [loss(where, 'A large number in structuredContent is rounded.')];
  return reading.hasValues(json)
    ? [note(where, 'The model gets only the text, which has the values of structuredContent.')]
    : [lossOf(where, where, compactJson(json), reading)];
}

function resultChanges(answered: string, { parts, isError }: ModelResult): HostChange[] {
  const answer = parseJson(answered);
  if (!isRecord(answer)) return [];
  const reading = new Reading(parts);
  const blocks: unknown[] = Array.isArray(answer.content) ? answer.content : [];
  const given = new Set(
    blocks.filter(isRecord).map(({ data, resource }) => (isRecord(resource) ? resource.blob : data)),
  );
  const all = parts.filter((part) => part.type === 'image');
  const images = {
    exact: new Set(all.map(({ data }) => data)),
    others: all.filter(({ data }) => !given.has(data)),
  };
  const message = 'code' in answer && typeof answer.message === 'string' ? answer.message : undefined;
  const changes = [
    ...(message === undefined ? [] : textChanges('error', "the error's message", message, reading)),
    ...blocks.flatMap((block, index) => blockChanges(block, `content[${index}]`, reading, images)),
    ...structuredChanges(textAt(answered, ['structuredContent']), reading),
  ];
  if ((answer.isError === true || message !== undefined) && !isError)
    changes.push(note('isError', 'The result is not marked as an error, so only its text tells the model.'));
  return groupBy(changes, ({ means }) => means).map(([first, ...same]) =>
    same.length === 0
      ? first
      : { ...first, means: `${first.means} This holds for ${same.length + 1} parts.` },
  );
}

/** Without `talk`, the host did not give the tool to its model. */
export function compareCall(
  call: Pick<HostCall, 'tool' | 'arguments'>,
  talk: Pick<Conversation, 'traffic' | 'result' | 'problem'> | undefined,
  label: string,
  { hasBlindModel, directNote }: Pick<Runner, 'hasBlindModel' | 'directNote'>,
): HostCall {
  const failed = (failure: string): HostCall => ({ ...call, failure, changes: [] });
  if (!talk) return failed(`The model of ${label} does not have this tool, and so could not call it.`);
  const { result, problem, traffic } = talk;
  const seen = { ...result, received: traffic.call?.params, answered: traffic.call?.answer };
  if (traffic.blocked !== undefined)
    return failed(`${label} called ${traffic.blocked} instead, and Inspector did not pass that on.`);
  if (!result) return { ...failed(`${label} ${problem}.`), ...seen };
  if (seen.received === undefined)
    return { ...failed(`${label} did not pass the call on to the server.`), ...seen };
  const changes = resultChanges(seen.answered ?? '', result).map((change) =>
    hasBlindModel && change.means.includes('the image')
      ? note(change.where, `${change.means} ${label} may do better for a model that it knows to see images.`)
      : change,
  );
  if (!isSameJson(textAt(seen.received, ['arguments']) ?? '{}', call.arguments))
    changes.unshift(loss('arguments', 'The server received other arguments than the model wrote.'));
  if (directNote !== undefined) changes.push(note('model', directNote));
  if (traffic.usesRoots)
    changes.push(
      note('roots', "The server asked for the host's roots, which in this run are a temporary folder."),
    );
  const failure =
    seen.answered === undefined
      ? `The server did not answer the call. ${traffic.failure?.reason ?? ''}`.trim()
      : undefined;
  return { ...call, ...seen, failure, changes };
}
