// Applies the rules of hosts to a server's lists. Rules see the true values, and the report has masks.

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CheckedTool, CheckFinding, Report } from '@inspector/api/checks';
import type { ListBody } from '@inspector/api/views';
import { finding } from '@inspector/checks/findings/finding';
import { forAnyHost, Review, type Scope, worstFirst } from '@inspector/checks/hosts/review';
import { type Neighbours, SafetyReview } from '@inspector/checks/safety/definitions';
import { itemsOf } from '@inspector/display/items';
import { isRecord, parseJson } from '@inspector/json/text';
import { isVisibleTo } from '@inspector/protocol/apps';
import { LIST_KINDS, type ListKind, LISTS } from '@inspector/protocol/constants';
import { offered } from '@inspector/protocol/handshake';
import { MaskWords } from '@inspector/secrets/masks';
import { Scrubber } from '@inspector/secrets/scrubber';
import { mapStrings } from '@inspector/secrets/strings';
import type { Server } from '../../server.ts';
import { listFailure, listProblem } from './list-failure.ts';

/** Ten thousand tools must not hold up a call. */
const SLICE_MS = 15;

export function keyOf(kind: ListKind, value: unknown, index: number): string {
  const key = isRecord(value) ? value[LISTS[kind].key] : undefined;
  return typeof key === 'string' ? key : `${kind}[${index}]`;
}

function failedLists(server: Server): CheckFinding[] {
  return LIST_KINDS.flatMap((kind) => {
    const reason = listFailure(server, kind);
    if (reason === undefined) return [];
    const { method, capability } = LISTS[kind];
    const fix = `Answer ${method}, or do not declare the ${capability} capability.`;
    return forAnyHost(finding('list-failed', method, `${method} failed: ${reason}`, { fix }));
  });
}

/** Why the definitions that we have may not be all that the server has now. */
function uncheckedPart(server: Server): string | undefined {
  const { lists, handshake } = server;
  for (const kind of LIST_KINDS) {
    const { method, capability } = LISTS[kind];
    const problem = listProblem(server, kind);
    if (problem !== undefined) return problem;
    if (kind === 'tools' && offered(handshake, capability) && !lists.hasLoaded(kind))
      return `There is no answer to ${method}.`;
  }
  return undefined;
}

function toolOwners(servers: readonly Server[]): Neighbours {
  const owners = new Map<string, string[]>();
  for (const { lists, entry } of servers) {
    const tools = lists.unmasked('tools').items.map(parseJson).filter(isRecord);
    for (const name of new Set(
      tools.map((tool, index) => isVisibleTo(tool, 'model') && keyOf('tools', tool, index)),
    ))
      if (name) owners.set(name, [...(owners.get(name) ?? []), entry.name]);
  }
  return owners;
}

/** A report leaves the machine. A command has made-up arguments, which must stay as they were sent. */
function scrubbed(found: CheckFinding, scrubber: Scrubber): CheckFinding {
  const { message, diff, patch } = found;
  const scrub = (text: string): string => scrubber.scrub(text);
  // A patch with a mask in it would put the mask into the definition.
  const isClean = found.rule !== 'invisible-characters' || scrub(patch?.json ?? '') === patch?.json;
  return {
    ...found,
    message: scrub(message),
    diff: diff && mapStrings(diff, scrub),
    patch: isClean ? patch : undefined,
  };
}

interface ReviewOptions extends Scope {
  /** Findings that do not come from the definitions, to be put in the report. */
  others?: CheckFinding[];
  /** In place of the server's own. */
  tools?: ListBody;
  /** The other servers of its config. */
  neighbours?: readonly Server[];
}

export async function reviewServer(server: Server, options: ReviewOptions): Promise<Report> {
  const { lists, entry, source, trace, handshake } = server;
  const { secrets } = trace;
  // A recording has only masks, which must not look like its errors.
  const words = new MaskWords();
  const definitions = LIST_KINDS.flatMap((kind) => {
    const own = { ...lists.body(kind), items: lists.unmasked(kind).items };
    const body = (kind === 'tools' && options.tools) || own;
    const items = itemsOf(kind, { ...body, items: body.items.map((text) => words.fill(text)) });
    return items.map((item, index) => ({ ...item, name: keyOf(kind, item.value, index) }));
  });
  const isNamed = source === 'catalog' || source === 'config';
  const facts = { name: entry.name, isNamed, instructions: handshake?.instructions };
  const review = new Review(facts, definitions, options);
  const safety = new SafetyReview(definitions, {
    neighbours: toolOwners(options.neighbours ?? []),
    mask: (text) => secrets.mask(text),
  });
  const scrubber = new Scrubber(secrets);
  const masked = <Value>(value: Value): Value => secrets.maskStrings(words.restore(value));
  const shown = (found: CheckFinding): CheckFinding => masked(scrubbed(found, scrubber));
  const isWanted = ({ rule }: CheckFinding): boolean => !options.ignored?.has(rule);

  const costs = [];
  const tools: CheckedTool[] = [];
  const ofItems: CheckFinding[] = [];
  let sliceEnd = performance.now() + SLICE_MS;
  for (const definition of definitions) {
    const { kind, id, name } = definition;
    const reviewed = review.definition(definition);
    const all = worstFirst([...safety.of(definition).filter(isWanted), ...reviewed.findings]);
    const findings = all.map((found) => shown({ ...found, kind, name }));
    if (kind === 'tools') {
      costs.push(reviewed);
      tools.push({ id: masked(id), name: masked(name), tokens: reviewed.tokens, findings });
    } else ofItems.push(...findings);
    if (performance.now() < sliceEnd) continue;
    await nextTurn();
    sliceEnd = performance.now() + SLICE_MS;
  }

  // The handshake that is kept has masks.
  const ofInstructions = safety.ofInstructions(words.fill(facts.instructions ?? '')).filter(isWanted);
  const others = [...[...ofInstructions, ...review.server(costs)].map(shown), ...ofItems];
  const byName = new Map(tools.map((tool) => [tool.name, tool.findings]));
  for (const found of [...failedLists(server), ...(options.others ?? [])].map(shown)) {
    const list = (found.kind === 'tools' && byName.get(found.name ?? '')) || others;
    if (isWanted(found)) list.push(found);
  }
  const { hosts, instructionTokens } = review;
  const unchecked = options.tools ? undefined : masked(uncheckedPart(server));
  return { server: masked(entry.name), hosts, tools, others, instructionTokens, unchecked, notes: [] };
}
