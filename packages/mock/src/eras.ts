// A recording of either era, as a client of either era expects it.

import { objectText, textAt } from '@inspector/json/text';
import {
  type Era,
  LATEST_LEGACY_VERSION,
  LEGACY_VERSIONS,
  LIST_KINDS,
  LISTS,
  META,
  MODERN_VERSION,
} from '@inspector/protocol/constants';
import { stringAt } from '@inspector/protocol/input';
import { RELATED_TASK, TASKS_EXTENSION } from '@inspector/protocol/task';
import { type Answer, membersOf, type Script, without } from './script.ts';

const CACHEABLE = new Set([
  'server/discover',
  'resources/read',
  ...LIST_KINDS.map((kind) => LISTS[kind].method),
]);

const LISTED = ['tools', 'resources', 'prompts'];

/** With these members of an object inside it changed, or without those that are `undefined`. */
export function withInner(
  json: string | undefined,
  key: string,
  members: Record<string, string | undefined>,
): string {
  const old = json === undefined ? undefined : textAt(json, [key]);
  const inner = objectText(new Map([...membersOf(old), ...Object.entries(members)]));
  const isSame = inner === objectText(membersOf(old));
  if (isSame && json !== undefined) return json;
  return objectText(new Map([...membersOf(json), [key, inner === '{}' ? undefined : inner]]));
}

const serverInfoOf = ({ name, handshake }: Script): string =>
  handshake?.serverInfoJson ?? JSON.stringify({ name, version: 'mock' });

/** Tasks are replayed only in the era that they were recorded in. */
function capabilitiesOf({ handshake, exchanges }: Script, era: Era): string {
  const isRecorded = (name: string): boolean => exchanges.some(({ method }) => method.startsWith(`${name}/`));
  const declared = handshake?.capabilitiesJson ?? objectText(LISTED.map((name) => [name, '{}']));
  // A client would ask for a list that the mock does not have.
  const served = without(declared, ...LISTED.filter((name) => !isRecorded(name)));
  return handshake?.era === era
    ? served
    : withInner(without(served, 'tasks'), 'extensions', { [TASKS_EXTENSION]: undefined });
}

/** The result of `initialize` or of `server/discover`. */
export function handshakeResult(script: Script, era: Era, params: string): string {
  const { handshake } = script;
  const newest =
    handshake?.era === 'legacy'
      ? (handshake.protocolVersion ?? LATEST_LEGACY_VERSION)
      : LATEST_LEGACY_VERSION;
  const version =
    LEGACY_VERSIONS.find((each) => each === stringAt(params, 'protocolVersion') && each < newest) ?? newest;
  const own =
    era === 'legacy'
      ? { protocolVersion: JSON.stringify(version), serverInfo: serverInfoOf(script) }
      : { supportedVersions: JSON.stringify([MODERN_VERSION]) };
  const instructions = JSON.stringify(handshake?.instructions);
  return objectText(Object.entries({ ...own, capabilities: capabilitiesOf(script, era), instructions }));
}

/** `from` is the era of the answer, if it has one. In its own era it stays exactly as it is. */
export function inEra(
  script: Script,
  method: string,
  answer: Answer,
  era: Era,
  from: Era | undefined,
): Answer {
  if ('error' in answer || era === from) return answer;
  const { result } = answer;
  if (era === 'legacy')
    return {
      result: withInner(without(result, 'resultType', 'ttlMs', 'cacheScope'), '_meta', {
        [META.serverInfo]: undefined,
      }),
    };
  const added = {
    resultType: '"complete"',
    ...(CACHEABLE.has(method) && { ttlMs: '0', cacheScope: '"private"' }),
  };
  const lacking = Object.entries(added).filter(([key]) => textAt(result, [key]) === undefined);
  const meta = { [META.serverInfo]: serverInfoOf(script), [RELATED_TASK]: undefined };
  return { result: withInner(objectText([...membersOf(result), ...lacking]), '_meta', meta) };
}
