import { history, undo } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Omission } from '../../../shared/ui/omit-credentials.ts';
import { merge } from './merge.ts';
import { outsideChange } from './outside-change.ts';

test.each([
  ['distant lines', 'A\nb\nc\n', 'a\nb\nC\n', 'A\nb\nC\n'],
  ['neighbouring lines', 'A\nb\nc\n', 'a\nB\nc\n', 'A\nB\nc\n'],
  ['the same change beside another', 'A\nb\nc\n', 'A\nb\nc\nd\n', 'A\nb\nc\nd\n'],
  [
    'an unfinished last line and an addition',
    'a\nb\nc\nmine',
    'a\nb\nc\ntheirs\n',
    'a\nb\nc\nmine\ntheirs\n',
  ],
  [
    'a new call and an addition to the last',
    'a\nb\nc\n- call\n',
    'a\nb\nc\n  - more\n',
    'a\nb\nc\n  - more\n- call\n',
  ],
  ['a removal and an addition', 'a\nb\n', 'a\nb\nc\nd\n', 'a\nb\nd\n'],
])('%s merge', (_, mine, theirs, both) => {
  expect(merge(mine, 'a\nb\nc\n', theirs)).toEqual({ mine: both, theirs: both });
});

test('a conflict keeps each side, with the other changes of both', () => {
  expect(merge('A\nb\nmine\nd\ne\n', 'a\nb\nc\nd\ne\n', 'a\nb\ntheirs\nd\nE\n')).toEqual({
    mine: 'A\nb\nmine\nd\nE\n',
    theirs: 'A\nb\ntheirs\nd\nE\n',
  });
  for (const [mine, base, theirs] of [
    ['a\nx\n1\n', 'a\n', 'a\nx\n2\n'],
    ['mine\n', '', 'theirs\n'],
    ['- a\n', '- a\n- b\n', '- a\n- b\n  maxMs: 5\n'],
  ])
    expect(merge(mine, base, theirs)).toEqual({ mine, theirs });
});

test('changes to different lines always merge', () => {
  const owners = fc.array(fc.constantFrom('mine', 'theirs', 'nobody'), { minLength: 1 });
  const property = fc.property(owners, (lines) => {
    const changedBy = (...sides) => lines.map((owner, at) => `${at} ${sides.includes(owner)}\n`).join('');
    const both = changedBy('mine', 'theirs');
    expect(merge(changedBy('mine'), changedBy(), changedBy('theirs'))).toEqual({ mine: both, theirs: both });
  });
  fc.assert(property, { seed: 1 });
});

test('an outside change gives exactly the new text', () => {
  const text = fc.array(fc.constantFrom('', 'a', 'bb', '玉')).map((lines) => lines.join('\n'));
  const property = fc.property(text, text, fc.nat(), (doc, next, at) => {
    const state = EditorState.create({ doc, selection: { anchor: at % (doc.length + 1) } });
    expect(state.update(outsideChange(state, next)).state.doc.toString()).toBe(next);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('the cursor stays, and undo takes back only what was typed', () => {
  let state = EditorState.create({ doc: 'a\nb\nc\n', extensions: history() });
  state = state.update({ changes: { from: 3, insert: ' typed' }, selection: { anchor: 6 } }).state;
  state = state.update(outsideChange(state, 'new\na\nb typed\nC\n')).state;
  expect(state.sliceDoc(0, state.selection.main.head)).toBe('new\na\nb ty');
  while (undo({ state, dispatch: (transaction) => (state = transaction.state) }));
  expect(state.doc.toString()).toBe('new\na\nb\nC\n');
});

test('stored edits of a tests file hold no credential, and the file keeps its own', () => {
  const base = 'arguments:\n  password: of-the-file\n  user: ada\n  token: ${env:TOKEN}\n';
  const omission = new Omission();
  const stored = omission.edits({ base, text: `${base.replace('ada', 'eve')}  api_key: typed\n` });
  expect(JSON.stringify(stored)).not.toMatch(/of-the-file|typed/);
  expect([...omission.names]).toEqual(['api_key']);
  const merged = `${base.replace('ada', 'eve')}  api_key: ""\n`;
  expect(merge(stored.text, stored.base, base)).toEqual({ mine: merged, theirs: merged });
});
