import { readSkillEntry } from '@inspector/checks/skill-entry';
import { expect, test } from 'vitest';
import { checkFrontmatter } from './frontmatter.ts';

const problems = (yaml: string, frontmatter: object): string[] =>
  checkFrontmatter(readSkillEntry({ frontmatter }), `---\n${yaml}\n---\n`).map(({ message }) => message);

test.each([
  ['a: 返金　（全角）', { a: '返金　（全角）' }],
  ['a: 2026-01-05', { a: '2026-01-05' }],
  ['a: &x one\nb: *x', { a: 'one', b: 'one' }],
  ['a: |\r\n  one\r\n  two\r', { a: 'one\ntwo\n' }],
  ['a: |+\n  one\n', { a: 'one\n\n' }],
])('%j is %j', (yaml, listed) => expect(problems(yaml, listed)).toEqual([]));

test.each([
  ['a: yes', { a: true }, true],
  ['a: 012', { a: 10 }, true],
  ['a:\n  <<: {b: c}', { a: { b: 'c' } }, true],
  ['a: yes', { a: false }, false],
])('%j is not %j, and YAML 1.1 is the cause: %s', (yaml, listed, isCause) => {
  expect(problems(yaml, listed).map((message) => message.includes('YAML 1.1'))).toEqual([isCause]);
});
