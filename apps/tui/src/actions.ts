// What keys do to a server.

import { InspectorError } from '@inspector/errors/error';
import { textReport } from '@inspector/display/check-text';
import { isDestructive, type Item } from '@inspector/display/items';
import { KINDS } from '@inspector/display/kinds';
import { draftText } from '@inspector/schema/draft';
import type { Server } from '@inspector/workspace/server';
import { draftKey, type State } from './state.ts';
import type { Block } from './text/pager.ts';

const consented = new Set<string>();
/** The items whose run waits for the connection. */
const waiting = new Set<string>();

/** Asks first for each value that the server's entry lacks. */
export async function start(state: State, server: Server): Promise<void> {
  const variable = server.supplied.requiredVariables.find(({ optional }) => !optional);
  if (!variable) return state.call('servers.restart', { server: server.id });
  const onEnter = async (value: string): Promise<void> => {
    await state.call('servers.supply', { server: server.id, values: { [variable.name]: value } });
    await start(state, server);
  };
  const offered = variable.choices ? ` (${variable.choices.map(({ value }) => value).join(', ')})` : '';
  return state.ask({ label: `${variable.name}${offered}:`, isSecret: variable.secret, onEnter });
}

export async function run(state: State, server: Server, item: Item): Promise<void> {
  const { method, paramsOf, noun } = KINDS[item.kind];
  const given = draftText(state.draftOf(draftKey(item)));
  if ('error' in given) throw new InspectorError(given.error);
  if (item.key === undefined)
    throw new InspectorError(`This ${noun} has no valid name, so it cannot be requested.`);
  const params = paramsOf(item.key, given.text);
  const place = `${server.id} ${draftKey(item)}`;
  if (isDestructive(item) && !consented.has(place)) {
    const onEnter = (answer: string): unknown =>
      /^y/i.test(answer.normalize('NFKC')) && consented.add(place) && run(state, server, item);
    return state.ask({ label: 'This tool is marked destructive. Run it? (y/n)', onEnter });
  }
  if (waiting.has(place)) return undefined;
  waiting.add(place);
  try {
    await state.call('servers.connect', { server: server.id });
    await state.call('calls.send', { server: server.id, method, params });
  } finally {
    waiting.delete(place);
  }
  return undefined;
}

const SEVERITY_TONES = { error: 'bad', warning: 'warn' } as const;

/** Shows the report of `--check` on the lists as they are now. */
export async function check(state: State, { id }: Server): Promise<void> {
  await state.call('lists.first', { server: id, kind: 'tools' });
  const text = textReport(await state.call('checks.review', { server: id }), { showsIgnored: true });
  const blocks = text.split('\n').map((line): Block => {
    const severity = (['error', 'warning'] as const).find((word) => line.startsWith(`${word} `));
    return [line || ' ', severity && SEVERITY_TONES[severity]];
  });
  state.show('Checks', blocks, text);
}

export async function signIn(state: State, server: Server): Promise<void> {
  const title = 'Sign in';
  const show = (url: string): void => {
    state.show(title, [['Open this address in a browser:', 'strong'], [url]], url);
    state.host.redraw();
  };
  try {
    await state.host.signIn(server, show);
    state.notice = [['Signed in.', 'good']];
  } finally {
    if (state.overlay?.title === title) state.overlay = undefined;
  }
}
