// The file of `--snapshot`: a server's definitions, laid out so that a diff of two shows what changed.

import { InspectorError, messageOf } from '@inspector/errors/error';
import { fileError, isMissing, readTextFile } from '@inspector/store/text-file';
import { entriesOf, isRecord, objectText, parseJson, textAt } from '@inspector/json/text';
import { formatJson } from '@inspector/json/format';
import { LIST_KINDS } from '@inspector/protocol/constants';
import type { Secrets } from '@inspector/secrets/secrets';
import { writeFile } from 'atomically';
import { respell } from '../cli/output.ts';
import { keyOf, type Lists } from './report.ts';

const FORMAT = 'inspector-snapshot';
const VERSION = 1;

function parse(path: string, text: string): Lists {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new InspectorError(`${path} is not valid JSON: ${messageOf(error)}`, {
      hint: 'If it is a damaged snapshot, delete it and write it again with --update.',
    });
  }
  if (!isRecord(file) || file.format !== FORMAT)
    throw new InspectorError(`${path} is not a snapshot: it lacks "format": "${FORMAT}".`, {
      hint: 'Name another file. This one is left alone.',
    });
  if (typeof file.version === 'number' && file.version > VERSION) {
    throw new InspectorError(
      `${path} is a snapshot of version ${textAt(text, ['version'])}, and this Inspector reads version ${VERSION}.`,
      {
        hint: 'Use a newer Inspector.',
      },
    );
  }
  if (file.version !== VERSION)
    throw new InspectorError(`In ${path}, version must be the number ${VERSION}.`);
  const texts = new Map(entriesOf(text));
  const lists: Lists = {};
  for (const kind of LIST_KINDS) {
    const values = file[kind];
    if (!Array.isArray(values)) throw new InspectorError(`In ${path}, ${kind} must be an array.`);
    lists[kind] = { values, items: entriesOf(texts.get(kind) ?? '[]').map(([, item]) => item) };
  }
  return lists;
}

/** Nothing, where `isUpdating` is about to write the first. */
export async function readSnapshot(path: string, isUpdating: boolean): Promise<Lists | undefined> {
  try {
    const text = await readTextFile(path);
    return isUpdating && text.trim() === '' ? undefined : parse(path, text);
  } catch (error) {
    if (!isMissing(error)) throw error;
    if (isUpdating) return undefined;
    throw new InspectorError(`There is no snapshot at ${path}.`, { hint: 'Add --update to write it.' });
  }
}

/** A mask in the file stands for the value that its secret has now, so a new key is no change. */
export function unmasked(lists: Lists, secrets: Secrets): Lists {
  return Object.fromEntries(
    Object.entries(lists).map(([kind, list]) => {
      const items = list.items.map((item) => secrets.unmaskJson(item));
      const values = items.map((item, index) =>
        item === list.items[index] ? list.values[index] : parseJson(item),
      );
      return [kind, { items, values }];
    }),
  );
}

export async function writeSnapshot(path: string, lists: Lists, secrets: Secrets): Promise<void> {
  const sorted = LIST_KINDS.map((kind): [string, string] => {
    const { items = [], values = [] } = lists[kind] ?? {};
    const keyed = items.map((text, index) => ({ text, key: keyOf(kind, values[index], index) }));
    keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
    return [kind, `[${keyed.map(({ text }) => secrets.mask(text)).join()}]`];
  });
  const json = objectText([['format', `"${FORMAT}"`], ['version', String(VERSION)], ...sorted]);
  await writeFile(path, `${formatJson(json, { rewriteString: respell })}\n`, { timeout: 500 }).catch(
    (error: unknown) => {
      throw fileError('write', path, error);
    },
  );
}
