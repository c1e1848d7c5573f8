import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import * as limits from '@inspector/protocol/limits';
import Slugger from 'github-slugger';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { ROOT } from '../support/process.ts';

const PAGES = [
  ...readdirSync(ROOT),
  ...readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => join('docs', name)),
].filter((name) => name.endsWith('.md'));

function tokensOf(page, ...types) {
  const found = [];
  void marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

function anchorsOf(page) {
  const slugger = new Slugger();
  return tokensOf(page, 'heading').map(({ text }) => slugger.slug(text));
}

const LINKS = PAGES.flatMap((page) =>
  tokensOf(page, 'link', 'image')
    .filter(({ href }) => !URL.canParse(href))
    .map(({ href }) => {
      const [path, anchor] = href.split('#');
      return { page, href, anchor, target: path ? relative(ROOT, join(ROOT, dirname(page), path)) : page };
    }),
);

test('every relative link leads to a file, and to a heading in it', () => {
  const broken = LINKS.filter(
    ({ target, anchor }) =>
      !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ page, href }) => `${page}: ${href}`)).toEqual([]);
});

test('the README links to every page', () => {
  const linked = LINKS.filter(({ page }) => page === 'README.md').map(({ target }) => target);
  expect(PAGES.filter((page) => page !== 'README.md' && !linked.includes(page))).toEqual([]);
});

test('the page of limits has the value of each limit in the code', () => {
  const rows = tokensOf('docs/reference/limits.md', 'table').flatMap((table) => table.rows);
  function stated(start) {
    const [, limit] = rows.find(([what]) => what.text.startsWith(start));
    const [, digits, unit] = /^([\d,]+)(?: (MiB|GiB))?/.exec(limit.text);
    return Number(digits.replaceAll(',', '')) * ({ MiB: 2 ** 20, GiB: 2 ** 30 }[unit] ?? 1);
  }
  expect({
    MAX_MESSAGE_BYTES: stated('A message'),
    MAX_HEADER_BYTES: stated('Headers of a request'),
    MAX_CONFIG_BYTES: stated('A config file'),
    MAX_TRACE_EVENTS: stated('Events from one start'),
    MAX_TRACE_BYTES: stated('Bytes from one start'),
    MAX_UNWRITTEN_BYTES: stated('Unwritten data'),
    MAX_WAITING_INPUTS: stated('Waiting questions'),
    MAX_LIST_PAGES: stated('Pages of a list'),
    MAX_INPUT_ROUNDS: stated('Rounds'),
  }).toEqual(Object.fromEntries(Object.entries(limits).filter(([name]) => name.startsWith('MAX_'))));
});
