import { isDeepStrictEqual } from 'node:util';
import { LISTS } from '@inspector/protocol/constants';
import { INVALID_PARAMS, METHOD_NOT_FOUND } from '@inspector/protocol/json-rpc';
import { type Check, inBoth } from '../check.ts';
import { answerText, errorOf, type Exchange, resultOf } from '../exchange.ts';
import { reconnected, type Subject } from '../subject.ts';
import { expectError, expectResult, fail, skip } from '../verdict.ts';
import { allLists, declaredLists, itemsIn, keysOf, type List, listOf, MAX_PAGES, readList } from './pages.ts';

const namesOf = ({ items, kind }: List): string[] => keysOf(items, kind);
const hasSameSet = (a: List, b: List): boolean =>
  isDeepStrictEqual(namesOf(a).toSorted(), namesOf(b).toSorted());

async function pagedLists(subject: Subject): Promise<List[]> {
  const paged = (await declaredLists(subject)).filter(({ pages }) => pages.length > 1);
  return paged.length > 0 ? paged : skip('No list has a second page.');
}

const pageAt = (subject: Subject, { method, pages }: List, cursor: unknown): Promise<Exchange> =>
  subject.request(
    method,
    { cursor },
    { timeoutMs: subject.target.waitMs + Math.round((3 * (pages[0].milliseconds ?? 0)) / 1000) * 1000 },
  );

const listsAnswer: Check = {
  id: 'lists-answer',
  level: 'MUST',
  spec: inBoth('server/tools#capabilities'),
  expects: 'The list of each declared capability is answered. A server may lack resources/templates/list.',
  fails: 'declares prompts, and has no handler for prompts/list',
  fix: 'Answer the request, or do not declare the capability.',
  async run(subject) {
    const lists = await subject.once(allLists);
    if (lists.length === 0) skip('The server lists no tools, resources or prompts.');
    for (const { kind, method, pages } of lists) {
      if (kind === 'resourceTemplates' && errorOf(pages[0])?.code === METHOD_NOT_FOUND) continue;
      for (const page of pages)
        if (!Array.isArray(expectResult(page, method)[kind]))
          fail(`The result of ${method} has no array ${kind}.`, page);
    }
  },
};

const featuresDeclared: Check = {
  id: 'features-declared',
  level: 'MUST',
  spec: inBoth('server/tools#capabilities'),
  expects: 'A server that lists tools, resources or prompts declares that capability.',
  fails: 'has prompts, and does not declare them',
  fix: 'Declare the capability. Hosts do not ask for the list otherwise.',
  async run(subject) {
    for (const kind of (['tools', 'resources', 'prompts'] as const).filter(
      (each) => !subject.capability(each),
    )) {
      const page = await subject.request(LISTS[kind].method, {});
      if (itemsIn(page, kind)?.length)
        fail(`The server lists ${kind}, but does not declare that capability.`, page);
    }
  },
};

const invalidCursor: Check = {
  id: 'invalid-cursor',
  level: 'SHOULD',
  spec: inBoth('server/utilities/pagination#error-handling'),
  expects: 'A cursor that the server never gave gets error -32602.',
  fails: 'returns the first page for it',
  fix: 'Return error -32602 for a cursor that you did not give.',
  async run(subject) {
    const lists = await declaredLists(subject);
    const list = lists.find(({ pages }) => pages.length > 1) ?? lists[0];
    const exchange = await pageAt(subject, list, 'not a cursor!');
    const { method } = list;
    expectError(exchange, `${method} with an invalid cursor`, INVALID_PARAMS);
  },
};

const stableCursors: Check = {
  id: 'stable-cursors',
  level: 'SHOULD',
  spec: inBoth('server/utilities/pagination#implementation-guidelines'),
  expects: 'A cursor gives the same page when it is used again.',
  fails: 'forgets a cursor once it has been used',
  fix: 'Put the position into the cursor, and keep no state for it.',
  async run(subject) {
    for (const list of await pagedLists(subject)) {
      const {
        kind,
        method,
        pages: [first, second = first],
      } = list;
      const again = await pageAt(subject, list, resultOf(first)?.nextCursor);
      expectResult(again, `${method} with a cursor that was used before`);
      const keys = (page: Exchange): string[] => keysOf(itemsIn(page, kind) ?? [], kind).toSorted();
      if (!isDeepStrictEqual(keys(second), keys(again)))
        fail(`One cursor of ${method} gave two different pages.`, second, again);
    }
  },
};

const toolOrder: Check = {
  id: 'tool-order',
  level: 'SHOULD',
  spec: { modern: 'server/tools#capabilities' },
  expects: 'The tools come in the same order each time.',
  fails: 'lists them from a hash map',
  fix: "Sort the tools. A changing order empties the model's prompt cache.",
  async run(subject) {
    const first = await listOf(subject, 'tools');
    if (first.items.length < 2) skip('The server has fewer than two tools.');
    const again = await readList(subject, await subject.shared(), 'tools');
    if (!hasSameSet(first, again)) skip('The tools changed during the check.');
    if (!isDeepStrictEqual(namesOf(first), namesOf(again)))
      fail('The same tools came in two orders.', first.pages[0], again.pages[0]);
  },
};

const sameLists: Check = {
  id: 'same-lists',
  level: 'MUST',
  spec: { modern: 'server/tools#capabilities' },
  expects: 'Every connection gets the same lists. A list that changes within one connection is not judged.',
  fails: 'gives each connection a tool of its own',
  fix: "Let a list depend only on the server's state and the request's credentials.",
  stage: 'closing',
  async run(subject) {
    const stable = [];
    for (const list of (await declaredLists(subject)).filter(({ isWhole }) => isWhole))
      if (hasSameSet(list, await readList(subject, await subject.shared(), list.kind))) stable.push(list);
    if (stable.length === 0) skip(`Every list changes by itself, or has more than ${MAX_PAGES} pages.`);
    const { client, isAccepted } = await subject.once(reconnected);
    if (!isAccepted) skip('The server takes no client after its first.');
    for (const list of stable) {
      const other = await readList(subject, client, list.kind);
      if (hasSameSet(list, other)) continue;
      // A server may add to a list once it has started.
      await client.quiet();
      if (hasSameSet(other, await readList(subject, client, list.kind)))
        fail(`${list.method} gave two connections different lists.`, list.pages[0], other.pages[0]);
    }
  },
};

const cacheHints: Check = {
  id: 'cache-hints',
  level: 'MUST',
  spec: { modern: 'server/utilities/caching#cacheable-results' },
  expects:
    'server/discover, the lists and resources/read have ttlMs and cacheScope. It reads the first resource.',
  fails: 'leaves them out of resources/read',
  fix: 'Add "ttlMs", an integer from 0 up, and "cacheScope", which is "public" or "private".',
  async run(subject) {
    const lists = await subject.once(allLists);
    const answers = [subject.first.exchange, ...lists.flatMap(({ pages }) => pages)];
    const uri = lists.find(({ kind }) => kind === 'resources')?.items[0]?.uri;
    if (typeof uri === 'string')
      answers.push(await subject.request('resources/read', { uri }, { timeoutMs: subject.target.connectMs }));
    for (const exchange of answers) {
      const result = resultOf(exchange);
      if (!result || (result.resultType ?? 'complete') !== 'complete') continue;
      const { ttlMs, cacheScope } = result;
      if (!Number.isInteger(ttlMs) || Number(ttlMs) < 0)
        fail(`The result of ${exchange.method} has no valid ttlMs.`, exchange);
      if (cacheScope !== 'public' && cacheScope !== 'private')
        fail(`The result of ${exchange.method} has no valid cacheScope.`, exchange);
    }
    const silent = answers.find(({ response }) => !response);
    if (silent) skip(`${silent.method} got ${answerText(silent)}.`);
  },
};

const cacheScope: Check = {
  id: 'cache-scope',
  level: 'MUST',
  spec: { modern: 'server/utilities/caching#interaction-with-pagination' },
  expects: 'All pages of a list have the same cacheScope.',
  fails: 'marks only the first page private',
  fix: 'Choose the scope for the list, not for each page.',
  async run(subject) {
    for (const { method, pages } of await pagedLists(subject)) {
      const scope = resultOf(pages[0])?.cacheScope;
      const odd = pages.find((page) => resultOf(page) && resultOf(page)?.cacheScope !== scope);
      if (odd) fail(`The pages of ${method} differ in their cacheScope.`, pages[0], odd);
    }
  },
};

export const LIST_CHECKS = [
  listsAnswer,
  featuresDeclared,
  invalidCursor,
  stableCursors,
  toolOrder,
  sameLists,
  cacheHints,
  cacheScope,
];
