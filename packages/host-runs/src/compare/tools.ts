// The server's tools against those in a host's request to its model.

import type { HostChange, HostRun, HostTool, ToolText } from '@inspector/api/host-runs';
import { toolTokens } from '@inspector/checks/tokens';
import { isSameJson } from '@inspector/json/equality';
import { isRecord, objectText, parseJson, textAt } from '@inspector/json/text';
import { isVisibleTo } from '@inspector/protocol/apps';
import { Source } from '@inspector/schema/source';
import type { OfferedTool } from '../apis/api.ts';
import type { FirstTurn } from '../conversation.ts';
import type { Runner } from '../runner.ts';
import { closedVariants } from './closed-variants.ts';
import { folded, pairTools } from './pairing.ts';
import { type SchemaChange, schemaChanges } from './schema-changes.ts';
import { excerpt, partArrived, plain, squeezed, stringsIn } from './texts.ts';

interface Pair {
  listed: ToolText;
  sent?: OfferedTool;
  isAppOnly: boolean;
  /** The server listed it to Inspector, and the host did not get it. */
  isUnread: boolean;
}

type Edit = NonNullable<SchemaChange['edit']>;

const UNREAD = 'the host did not ask for the next page of tools/list';
const UNLISTED = 'the server lists it to Inspector, but had not listed it to this host';
const MAX_REORDERED_DEPTH = 100;

function listedIn(text: string, isUnread: boolean): Pair {
  const value = parseJson(text);
  const { name, description } = isRecord(value) ? value : {};
  const listed = {
    name: typeof name === 'string' ? name : '(no name)',
    description: typeof description === 'string' ? description : undefined,
    inputSchema: isRecord(value) ? textAt(text, ['inputSchema']) : undefined,
  };
  return { listed, isAppOnly: !isVisibleTo(value, 'model'), isUnread };
}

const prefixOf = (runner: Runner, name: string): string => (runner.hasNamespaces ? '' : runner.prefix(name));

function isOfServer(runner: Runner, name: string, tool: OfferedTool): boolean {
  const prefix = runner.prefix(name);
  return runner.hasNamespaces ? tool.namespace === prefix : folded(tool.name).startsWith(folded(prefix));
}

/** `own` is what the server lists to Inspector. It may list other tools to a host. */
export function pairsOf(runner: Runner, name: string, { list, tools }: FirstTurn, own: string[]): Pair[] {
  const read = (list?.tools ?? []).map((text) => listedIn(text, false));
  const names = new Set(read.map(({ listed }) => listed.name));
  const unread = own.map((text) => listedIn(text, true));
  const offered = tools.filter((tool) => isOfServer(runner, name, tool));
  const { length } = prefixOf(runner, name);
  const indexes = pairTools(
    read.map(({ listed }) => listed),
    offered.map((tool) => ({ ...tool, name: tool.name.slice(length) })),
  );
  for (const pair of read) pair.sent = offered[indexes.get(pair.listed) ?? -1];
  return [...read, ...unread.filter(({ listed }) => !names.has(listed.name))];
}

function textChanges(listed: ToolText, sent: ToolText, prefix: string): HostChange[] {
  const changes: HostChange[] = [];
  if (sent.name !== prefix + listed.name) {
    // Such as a Japanese name, of which only underscores are left.
    const isLoss =
      /[\p{L}\p{N}]/u.test(listed.name.replaceAll(/[A-Za-z\d]/g, '')) && /^[\w.-]*$/.test(sent.name);
    changes.push({ where: 'name', means: `The model knows it as ${sent.name}.`, isLoss });
  }
  const change = descriptionChange(listed, sent);
  return change ? [...changes, { where: 'description', ...change }] : changes;
}

function addedTo(listed: ToolText, sent: ToolText): string {
  const [text, within] = [plain(listed.description ?? ''), plain(sent.description ?? '')];
  return within.includes(text) ? within.replace(text, '').trim() : '';
}

function descriptionChange(listed: ToolText, sent: ToolText): Omit<HostChange, 'where'> | undefined {
  if (squeezed(listed.description ?? '') === squeezed(sent.description ?? '')) return undefined;
  const [text, within] = [plain(listed.description ?? ''), plain(sent.description ?? '')];
  if (within === text)
    return {
      means: 'It normalises the Unicode of the description, or removes invisible characters.',
      isLoss: false,
    };
  if (within.includes(text))
    return { means: `It adds to the description: "${excerpt(addedTo(listed, sent))}"`, isLoss: false };
  const part = partArrived(text, within);
  const other = within === '' ? 'The model gets no description.' : 'The model gets another description.';
  return { means: part ? `The model gets ${part} of the description.` : other, isLoss: true };
}

function edited(
  schema: Source | undefined,
  [key, ...rest]: string[],
  json: string | undefined,
): string | undefined {
  if (key === undefined) return json;
  const members = new Map<string, string | undefined>(
    Array.from(schema?.members ?? [], ([name, { text }]) => [name, text]),
  );
  return objectText(members.set(key, edited(schema?.get(key), rest, json)));
}

/** Some hosts sort the keys, which a diff should not show. */
function inOrderOf(schema: Source, model: Source | undefined, depth = 0): string {
  if (schema.kind !== model?.kind || depth > MAX_REORDERED_DEPTH) return schema.text;
  const textOf = (key: string): string | undefined => {
    const member = schema.get(key);
    return member && inOrderOf(member, model.get(key), depth + 1);
  };
  if (schema.kind === 'array') return `[${Array.from(schema.members.keys(), textOf).join(',')}]`;
  if (schema.kind !== 'object') return schema.text;
  // What was removed goes first, so that the last member keeps its lack of a comma.
  const removed = [...schema.members.keys()].filter((key) => !model.members.has(key));
  return objectText([...removed, ...model.members.keys()].map((key) => [key, textOf(key)]));
}

function expectedOf(listed: ToolText, sent: ToolText, prefix: string, edits: Edit[]): ToolText {
  const schema = edits.reduce(
    (text, { path, json }) => edited(new Source(text), path, json) ?? text,
    listed.inputSchema ?? '{}',
  );
  const inputSchema = inOrderOf(new Source(schema), new Source(sent.inputSchema ?? '{}'));
  return { ...listed, name: prefix + listed.name, inputSchema };
}

const withoutEdit = ({ where, means, isLoss }: SchemaChange): HostChange => ({ where, means, isLoss });

/** The harmless changes whose outcome every tool has, even if some had it already. */
function commonAmong(changes: SchemaChange[], sent: ToolText[]): Map<string, SchemaChange & { edit: Edit }> {
  const candidates = new Map(
    changes.flatMap(({ edit, ...change }) => (edit ? [[change.means, { ...change, edit }] as const] : [])),
  );
  for (const [means, { edit }] of candidates)
    if (!sent.every(({ inputSchema = '{}' }) => isSameJson(textAt(inputSchema, edit.path), edit.json)))
      candidates.delete(means);
  return candidates;
}

/** `unknown` is a tool that seems to be the server's and matches none, so that "dropped" might be untrue. */
export function compareTools(
  runner: Runner,
  name: string,
  first: FirstTurn,
  own: string[],
): Pick<HostRun, 'tools' | 'common' | 'tokens'> | { unknown: string } {
  const pairs = pairsOf(runner, name, first, own);
  const sentTools = pairs.flatMap(({ sent }) => sent ?? []);
  const taken = new Set(sentTools);
  const lost = new Set(
    pairs.flatMap(({ listed, sent, isUnread }) => (sent || isUnread ? [] : (listed.description ?? ''))),
  );
  const unknown = first.tools.find(
    (tool) =>
      lost.size > 0 &&
      !taken.has(tool) &&
      (isOfServer(runner, name, tool) || (tool.description && lost.has(tool.description))),
  );
  if (unknown) return { unknown: unknown.name };

  const prefix = prefixOf(runner, name);
  const ofSchemas = pairs.map(({ listed, sent }) =>
    sent ? schemaChanges(listed.inputSchema ?? '{}', sent.inputSchema ?? '{}', addedTo(listed, sent)) : [],
  );
  const common = commonAmong(ofSchemas.flat(), sentTools);
  const edits = Array.from(common.values(), ({ edit }) => edit);
  const text = lost.size > 0 ? stringsIn(first.text) : '';
  const holders = new Map(
    pairs.flatMap(({ listed, sent }) => (sent ? [[folded(listed.name), listed.name]] : [])),
  );
  function likelyReason(tool: ToolText): string | undefined {
    const other = holders.get(folded(tool.name));
    if (other !== undefined) return `it probably gets the same name as "${other}"`;
    return sentTools.length === 0 && pairs.length > 1
      ? 'the host drops all tools, perhaps for an error in one of them'
      : undefined;
  }
  const tools = pairs.map(({ listed, sent: offered, isAppOnly, isUnread }, index): HostTool => {
    const tool = { name: listed.name, listed, isAppOnly: isAppOnly || undefined };
    const dropped = { ...tool, status: 'dropped' as const, changes: [], tokens: 0 };
    if (isUnread && first.list?.hasMore) return { ...dropped, reason: UNREAD };
    // A server may keep a tool from a client that lacks a capability. All of them is no such choice.
    if (isUnread)
      return { ...dropped, reason: UNLISTED, isUnlisted: first.list?.tools.length ? true : undefined };
    if (!offered)
      return { ...dropped, reason: runner.dropReason?.(text, listed.name) ?? likelyReason(listed) };
    const sent = { name: offered.name, description: offered.description, inputSchema: offered.inputSchema };
    const expected = expectedOf(listed, sent, prefix, edits);
    const changes = [
      ...textChanges(listed, sent, prefix),
      ...(ofSchemas[index] ?? []).filter(({ means }) => !common.has(means)).map(withoutEdit),
    ];
    if (!changes.some(({ where }) => where.startsWith('inputSchema')) && !isSameSchema(expected, sent))
      changes.push({
        where: 'inputSchema',
        means: 'It writes the schema another way, with the same meaning.',
        isLoss: false,
      });
    if (isAppOnly)
      changes.push({
        where: '_meta.ui',
        means: 'The model gets it, although it is only for an app.',
        isLoss: false,
      });
    const tokens = toolTokens({ ...sent, inputSchema: parseJson(sent.inputSchema ?? '') });
    const status = changes.length > 0 ? 'changed' : 'kept';
    return {
      ...tool,
      status,
      sent,
      expected,
      changes: [...changes, ...closedVariants(listed, sent)],
      tokens,
    };
  });
  const naming = runner.hasNamespaces
    ? `It puts the tools in the namespace ${runner.prefix(name)}.`
    : `It puts ${prefix} before each name.`;
  return {
    tools,
    common:
      sentTools.length === 0
        ? []
        : [{ where: 'name', means: naming, isLoss: false }, ...Array.from(common.values(), withoutEdit)],
    tokens: tools.reduce((sum, { tokens }) => sum + tokens, 0),
  };
}

const isSameSchema = (a: ToolText, b: ToolText): boolean =>
  isSameJson(a.inputSchema ?? '{}', b.inputSchema ?? '{}');
