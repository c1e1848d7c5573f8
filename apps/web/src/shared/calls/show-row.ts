import type { ServerView } from '@inspector/api/views';
import type { Item } from '@inspector/display/items';
import { KINDS, runFilter } from '@inspector/display/kinds';
import { matchesFields, parseFilter } from '@inspector/events/filter/filter';
import type { Row } from '@inspector/events/row';
import { LIST_KINDS } from '@inspector/protocol/constants';
import { call } from '../api/client.ts';
import { fetchItems } from '../api/lists.ts';
import { goTo, select } from '../navigation/selection.ts';
import { showError } from '../ui/toast.tsx';

/** Selects the row that an event belongs to, in the tab that lists it. */
export function showRow(server: ServerView, seq: number): void {
  call('trace.row', { server: server.id, seq }).then(({ row }) => {
    const pane = row.kind === 'stderr' ? 'console' : row.kind === 'http' ? 'network' : 'protocol';
    select({ pane, row: row.seq });
  }, showError);
}

/** The listed item whose history has this row: a resource comes before a template that also fits, and of two templates the one with more fixed text. */
async function ownerOf(server: ServerView, row: Row): Promise<Item | undefined> {
  const kinds = LIST_KINDS.filter((kind) => KINDS[kind].method === row.method);
  const owners = (await fetchItems(server, kinds)).filter((item) =>
    matchesFields(parseFilter(runFilter(item)), row),
  );
  const fixedLength = ({ key = '' }: Item): number => key.replaceAll(/\{[^{}]*\}/g, '').length;
  return owners.toSorted((a, b) => fixedLength(b) - fixedLength(a))[0];
}

async function open(server: ServerView, seq: number): Promise<void> {
  const { row } = await call('trace.row', { server: server.id, seq });
  if (row.round !== undefined && row.parent !== undefined) return open(server, row.parent);
  const kind = LIST_KINDS.find((each) => KINDS[each].method === row.method);
  if (!kind || row.name === undefined)
    throw new Error('This request does not name a tool, resource or prompt.');
  if (!server.lists[kind]) throw new Error(`The server does not declare the ${KINDS[kind].tab} capability.`);
  const item = (await ownerOf(server, row))?.id ?? row.name;
  goTo({ server: server.id, tab: KINDS[kind].tab, item, run: row.seq });
}

/** Shows the result of an exchange beside its tool, resource or prompt. */
export function openInWorkbench(server: ServerView, seq: number): void {
  open(server, seq).catch(showError);
}
