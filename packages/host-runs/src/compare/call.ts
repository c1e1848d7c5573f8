// What the scripted model asked for against what the server received, and the server's result against what the model got.

import type { HostCall, HostChange, ModelPart } from '@inspector/api/host-runs';
import { isSameJson } from '@inspector/json/equality';
import { inJsonString } from '@inspector/json/spellings';
import { isRecord, parseJson, textAt } from '@inspector/json/text';
import type { ModelResult } from '../apis/api.ts';
import type { Conversation } from '../conversation.ts';
import type { Runner } from '../runner.ts';
import { partArrived, scalarsOf, sharedStart, squeezed } from './texts.ts';

/** Enough to tell whether a value arrived, and each costs a search of the whole result. */
const MOST_VALUES = 200;

const loss = (where: string, means: string): HostChange => ({ where, means, isLoss: true });
const note = (where: string, means: string): HostChange => ({ where, means, isLoss: false });

/** What the model can read. A host may pass a text on inside JSON. */
class Reading {
  readonly #text: string;

  constructor(parts: ModelPart[]) {
    this.#text = squeezed(parts.map((part) => (part.type === 'text' ? part.text : '')).join('\n'));
  }

  #spellings(text: string): string[] {
    return [text, inJsonString(text), inJsonString(inJsonString(text))].map(squeezed);
  }

  has(text: string): boolean {
    return this.#spellings(text).some((spelling) => this.#text.includes(spelling));
  }

  /** Each of its values, however they are laid out. */
  hasValues(value: unknown): boolean {
    const scalars = scalarsOf(value);
    const sample =
      scalars.length > MOST_VALUES
        ? [
            ...scalars.slice(0, MOST_VALUES / 2),
            ...scalars.slice(-MOST_VALUES / 2),
            scalars[scalars.length >> 1] ?? '',
          ]
        : scalars;
    return sample.every((scalar) => this.has(scalar));
  }

  /** As JSON, with its keys. */
  hasJson(value: unknown): boolean {
    return (
      isRecord(value) &&
      this.hasValues(value) &&
      Object.keys(value).every((key) => this.has(`${JSON.stringify(key)}:`))
    );
  }

  partOf(text: string): string | undefined {
    const [best = ''] = this.#spellings(text).toSorted(
      (a, b) => sharedStart(b, this.#text) - sharedStart(a, this.#text),
    );
    return partArrived(best, this.#text);
  }
}

function textChanges(where: string, noun: string, text: string, reading: Reading): HostChange[] {
  if (reading.has(text) || reading.hasJson(parseJson(text))) return [];
  const part = reading.partOf(text);
  return [loss(where, part ? `The model gets ${part} of ${noun}.` : `The model does not get ${noun}.`)];
}

function blockChanges(block: unknown, where: string, reading: Reading, images: ModelPart[]): HostChange[] {
  if (!isRecord(block)) return [];
  const resource = isRecord(block.resource) ? block.resource : {};
  const [text, data] = [block.text ?? resource.text, block.data ?? resource.blob];
  const noun = block.type === 'resource' ? 'the embedded resource' : `the ${String(block.type)}`;
  if (typeof text === 'string') return textChanges(where, noun, text, reading);
  if (typeof block.uri === 'string')
    return reading.has(block.uri) ? [] : [loss(where, `The model does not get the link to ${block.uri}.`)];
  if (typeof data !== 'string') return [];
  const isImage = String(block.mimeType ?? resource.mimeType).startsWith('image/');
  const image = isImage ? images.shift() : undefined;
  if (image?.type === 'image')
    return image.data === data ? [] : [note(where, 'The image is encoded again, and may be smaller.')];
  if (reading.has(`"data":"${data.slice(0, 100)}`) && reading.has('"inlineData"')) return [];
  return [
    loss(
      where,
      reading.has(data.slice(0, 100))
        ? `The model gets ${noun} only as base64 text.`
        : `The model does not get ${noun}.`,
    ),
  ];
}

function resultChanges(answer: unknown, { parts, isError }: ModelResult): HostChange[] {
  if (!isRecord(answer)) return [];
  const reading = new Reading(parts);
  const images = parts.filter(({ type }) => type === 'image');
  const isProtocolError = 'code' in answer && typeof answer.message === 'string';
  const changes = isProtocolError
    ? textChanges('error', "the error's message", String(answer.message), reading)
    : (Array.isArray(answer.content) ? answer.content : []).flatMap((block: unknown, index) =>
        blockChanges(block, `content[${index}]`, reading, images),
      );
  const { structuredContent: structured } = answer;
  if (structured !== undefined && !reading.hasJson(structured)) {
    const where = 'structuredContent';
    const part = reading.partOf(JSON.stringify(structured));
    if (reading.hasValues(structured))
      changes.push(note(where, 'The model gets only the text, which has the values of structuredContent.'));
    else
      changes.push(
        loss(
          where,
          part ? `The model gets ${part} of structuredContent.` : 'The model does not get structuredContent.',
        ),
      );
  }
  if ((answer.isError === true || isProtocolError) && !isError)
    changes.push(note('isError', 'The result is not marked as an error, so only its text tells the model.'));
  return changes;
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
  if (!result) return { ...failed(`${label} ${problem}.`), ...seen };
  if (seen.received === undefined)
    return { ...failed(`${label} did not pass the call on to the server.`), ...seen };
  const changes = resultChanges(parseJson(seen.answered ?? ''), result).map((change) =>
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
