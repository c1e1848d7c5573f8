// A snapshot is a file of a server's definitions, laid out so that a diff of two shows what changed.

import { InspectorError, messageOf } from '@inspector/errors/error';
import { fileError, isMissing, readTextFile } from '@inspector/store/text-file';
import { entriesOf, isRecord, objectText, parseJson, textAt, unquote } from '@inspector/json/text';
import { formatJson, respell } from '@inspector/json/format';
import { LIST_KINDS, LISTS } from '@inspector/protocol/constants';
import { offered } from '@inspector/protocol/handshake';
import type { Secrets } from '@inspector/secrets/secrets';
import { writeFile } from 'atomically';
import type { CheckFinding, TokenChange } from '@inspector/api/checks';
import { finding } from '@inspector/checks/findings/finding';
import { forAnyHost } from '@inspector/checks/hosts/review';
import type { Server } from '../../server.ts';
import { changesSince, type Definitions, instructionChanges, type Lists } from './changes.ts';
import { listFailure } from './list-failure.ts';
import { keyOf } from './review.ts';
import { tokenChange } from './tokens.ts';

const FORMAT = 'inspector-snapshot';
const VERSION = 1;

function parse(path: string, text: string): Definitions {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new InspectorError(`${path} is not valid JSON: ${messageOf(error)}`, {
      hint: 'If it is a damaged snapshot, delete it and write it again.',
    });
  }
  if (!isRecord(file) || file.format !== FORMAT)
    throw new InspectorError(`${path} is not a snapshot: it lacks "format": "${FORMAT}".`, {
      hint: 'Name another file. This one was not changed.',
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
    if (!Array.isArray(file[kind])) throw new InspectorError(`In ${path}, ${kind} must be an array.`);
    lists[kind] = entriesOf(texts.get(kind) ?? '[]').map(([, item]) => item);
  }
  const { instructions } = file;
  if (instructions !== undefined && instructions !== null && typeof instructions !== 'string')
    throw new InspectorError(`In ${path}, instructions must be a string or null.`);
  return { lists, instructions };
}

/** Nothing if there is no such file, or it is empty. */
export async function readSnapshot(path: string): Promise<Definitions | undefined> {
  try {
    const text = await readTextFile(path);
    return text.trim() === '' ? undefined : parse(path, text);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

async function writeSnapshot(
  path: string,
  { lists, instructions = null }: Definitions,
  secrets: Secrets,
): Promise<void> {
  const sorted = LIST_KINDS.map((kind): [string, string] => {
    const keyed = (lists[kind] ?? []).map((text, index) => ({
      text,
      key: keyOf(kind, parseJson(text), index),
    }));
    keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
    return [kind, `[${keyed.map(({ text }) => secrets.mask(text)).join()}]`];
  });
  const json = objectText([
    ['format', `"${FORMAT}"`],
    ['version', String(VERSION)],
    ['instructions', secrets.mask(JSON.stringify(instructions))],
    ...sorted,
  ]);
  await writeFile(path, `${formatJson(json, { rewriteString: respell })}\n`, { timeout: 500 }).catch(
    (error: unknown) => {
      throw fileError('write', path, error);
    },
  );
}

/** For a snapshot that was written before snapshots had them. */
export const lacksInstructions = ({ handshake }: Server, snapshot: Definitions | undefined): boolean =>
  snapshot !== undefined && snapshot.instructions === undefined && Boolean(handshake?.instructions);

/**
 * Compares a server's lists with a snapshot. With `update` it also writes the file, unless a list is incomplete.
 * `findings` then no longer has the `changes`, since they are accepted.
 */
export async function checkSnapshot(
  server: Server,
  snapshot: Definitions | undefined,
  { path, update }: { path: string; update: boolean },
): Promise<{ changes: CheckFinding[]; findings: CheckFinding[]; isWritten: boolean; tokens?: TokenChange }> {
  const { lists, trace } = server;
  const current: Lists = Object.fromEntries(LIST_KINDS.map((kind) => [kind, lists.unmasked(kind).items]));
  const whole = LIST_KINDS.filter(
    (kind) =>
      listFailure(server, kind) === undefined &&
      !lists.unmasked(kind).isCutShort &&
      // It may be loading, and in a tap the host may never have asked for it.
      (lists.hasLoaded(kind) ||
        lists.unmasked(kind).failed ||
        !offered(server.handshake, LISTS[kind].capability)),
  );
  // A mask in the file stands for the value that its secret has now, so a new key is no change.
  const before =
    snapshot &&
    Object.fromEntries(
      Object.entries(snapshot.lists).map(([kind, items]) => [
        kind,
        items.map((item) => trace.secrets.unmaskJson(item)),
      ]),
    );
  const unmasked = (text: string | null | undefined): string | null | undefined =>
    text && unquote(trace.secrets.unmaskJson(JSON.stringify(text)));
  const now = { lists: current, instructions: unmasked(server.handshake?.instructions) ?? null };
  const changes = before
    ? [
        ...instructionChanges({ lists: before, instructions: unmasked(snapshot.instructions) }, now),
        ...changesSince(before, current, whole),
      ]
    : [];
  const tokens =
    before && whole.includes('tools')
      ? trace.secrets.maskStrings(tokenChange(before.tools ?? [], current.tools ?? []))
      : undefined;
  const partial = LIST_KINDS.find((kind) => !whole.includes(kind));
  if (partial) {
    const { method } = LISTS[partial];
    const message = `${method} was not read to its end, so ${path} was ${update ? 'not written' : 'only partly compared'}.`;
    const incomplete = forAnyHost(finding('snapshot-partial', method, message));
    return { changes, findings: [incomplete, ...(update ? [] : changes)], isWritten: false, tokens };
  }
  if (update) await writeSnapshot(path, now, trace.secrets);
  return { changes, findings: update ? [] : changes, isWritten: update, tokens };
}
