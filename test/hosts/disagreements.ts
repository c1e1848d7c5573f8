// What the rules say that a host does with an example, against what it did.

import { isDeepStrictEqual } from 'node:util';
import { Review } from '@inspector/checks/hosts/review';
import { isVisibleTo } from '@inspector/protocol/apps';

/** What Inspector calls a server that has no name in a config. */
export const SERVER_NAME = 's';

/** The measured verdicts, each with its finding, and with its `tool` unless it concerns the server. */
export function predictions({ tools, instructions }, host) {
  const definitions = tools.map((value) => ({
    kind: 'tools',
    value,
    text: JSON.stringify(value),
    findings: [],
  }));
  const review = new Review({ name: SERVER_NAME, isNamed: true, instructions }, definitions, {
    hosts: [host],
  });
  const reviewed = definitions.map((definition) => review.definition(definition));
  const all = [
    ...review.server(reviewed),
    ...reviewed.flatMap(({ value, findings }) =>
      findings.map((finding) => ({ ...finding, tool: value.name })),
    ),
  ].flatMap(({ verdicts, ...finding }) =>
    verdicts.filter(({ outcome }) => outcome).map((verdict) => ({ ...finding, ...verdict })),
  );
  // Nothing more can be seen of what is lost.
  const losingAll = all.filter(({ outcome }) => outcome === 'no-tools');
  if (losingAll.length > 0) return losingAll;
  const dropped = new Set(all.flatMap(({ outcome, tool }) => (outcome === 'dropped' && tool) || []));
  return all.filter(({ outcome, tool }) => outcome === 'dropped' || !dropped.has(tool));
}

const stepsOf = (where) => where.match(/[^.[\]"]+/g) ?? [];
const valueAt = (value, where) => stepsOf(where).reduce((parent, step) => parent?.[step], value);
const isRenamed = ({ changes }) => changes.some(({ where }) => where === 'name');
const hasNoTools = ({ tools }) => tools.every(({ sent }) => !sent);
const hasFailed = ({ failure, changes }) => failure !== undefined || changes.some(({ isLoss }) => isLoss);

const keysAt = (tool, where) => Object.keys(valueAt(tool, where) ?? {});

const HOLDS = {
  // Of two tools with one name, no rule says which is dropped. An unexplained drop is reported apart.
  renamed: (tool) => !tool.sent || isRenamed(tool),
  changed: ({ listed, sent }, where) =>
    sent && !isDeepStrictEqual(valueAt(listed, where), valueAt(sent, where)),
  kept: ({ listed, sent }, where) => sent && isDeepStrictEqual(keysAt(listed, where), keysAt(sent, where)),
};

function isBorneOut({ outcome, where, sends = '' }, tools, run) {
  if (outcome === 'no-tools') return hasNoTools(run);
  if (outcome === 'call-fails') return hasFailed(run.call);
  if (outcome === 'dropped') return tools.filter(({ sent }) => !sent).length === 1;
  if (where === 'instructions') return run.instructions.status !== 'kept';
  // A finding about the server has no place. Its examples are about their one parameter.
  const place = where || 'inputSchema.properties.query';
  return tools.every(
    (tool) => HOLDS[outcome](tool, place) && (!tool.sent || JSON.stringify(tool.sent).includes(sends)),
  );
}

/** A finding about the server names the keywords that it is about. */
function explains({ outcome, tool, where, message }, change) {
  const [place, changed] = [stepsOf(where), stepsOf(change.where)];
  if (outcome === 'renamed') return change.where === 'name';
  if (outcome !== 'changed') return false;
  if (tool === undefined) return message.split(/[ ,.]/).includes(changed.at(-1));
  // To change a keyword, a host may rewrite those beside it.
  const schema = place.at(-2) === 'properties' ? place : place.slice(0, -1);
  return schema.every((step, index) => index >= changed.length || step === changed[index]);
}

/** Each as a sentence. `run` is from `--format json`, and may have had other examples too. */
export function disagreements(example, run) {
  const predicted = predictions(example, run.host);
  const has = (wanted) => predicted.some(({ outcome }) => outcome === wanted);
  if (hasNoTools(run))
    return has('no-tools') ? [] : [`No rule says that every tool is lost. ${run.message ?? ''}`];

  const tools = example.tools.map((listed) => ({
    listed,
    ...run.tools.find(({ name }) => name === listed.name),
  }));
  const concerns = ({ tool }, { name }) => tool === undefined || tool === name;
  const found = predicted
    .filter(
      (each) =>
        !isBorneOut(
          each,
          tools.filter((tool) => concerns(each, tool)),
          run,
        ),
    )
    .map(
      ({ rule, effect }) =>
        `${rule} wrongly says that it ${effect} It sent ${JSON.stringify(tools[0].sent)?.slice(0, 300)}`,
    );

  for (const tool of tools) {
    const own = predicted.filter((each) => concerns(each, tool));
    if (!tool.sent && isVisibleTo(tool.listed, 'model') && !own.some(({ outcome }) => outcome === 'dropped'))
      found.push(`No rule says that ${tool.name} is dropped.`);
    // Codex replaces hyphens, and hosts keep similar names apart. Neither needs a rule.
    const isNameWatched = tools.length === 1 && !tool.name.includes('-');
    for (const change of tool.changes) {
      const needsRule = change.isLoss || (change.where === 'name' && isNameWatched);
      if (needsRule && !own.some((each) => explains(each, change)))
        found.push(`No rule says, of ${change.where}: ${change.means}`);
    }
  }
  if (
    example.instructions &&
    run.instructions.status !== 'kept' &&
    !predicted.some(({ where }) => where === 'instructions')
  )
    found.push(`No rule says: ${run.instructions.means}`);
  if (example.result && hasFailed(run.call) && !has('call-fails'))
    found.push(`No rule says that the call fails: ${JSON.stringify(run.call.parts)}`);
  return found;
}
