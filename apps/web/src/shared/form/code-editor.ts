import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type EditorState, type Extension, Transaction, type TransactionSpec } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';

const colour = (name: string): string => `var(--color-${name})`;
const underline = (name: string): Record<string, string> => ({
  backgroundImage: 'none',
  paddingBottom: '0',
  textDecoration: `underline wavy ${colour(name)}`,
  textDecorationSkipInk: 'none',
  textUnderlineOffset: '3px',
});

export const codeTheme = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.propertyName, tags.punctuation], color: colour('muted') },
      { tag: [tags.number, tags.bool, tags.null], color: colour('accent') },
    ]),
  ),
  EditorView.theme({
    '&': { fontSize: 'var(--text-sm)', maxHeight: 'inherit', flexGrow: '1', minWidth: '0' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { flexGrow: '1', fontFamily: 'var(--font-mono)', lineHeight: '18px', overflow: 'auto' },
    '.cm-content': { caretColor: colour('ink'), padding: '2px 0' },
    '.cm-line': { padding: '0 6px' },
    '.cm-placeholder': { color: colour('muted'), fontFamily: 'var(--font-sans)' },
    '.cm-gutters': { background: 'none', border: 'none', color: colour('muted') },
    '.cm-specialChar': { color: colour('bad') },
    '&.cm-focused .cm-matchingBracket': { backgroundColor: colour('selected') },
    '&.cm-focused .cm-nonmatchingBracket': { background: 'none' },
    '.cm-lintRange-error': underline('bad'),
    '.cm-lintRange-warning': underline('warn'),
    '.cm-lintPoint:after': { borderBottomColor: colour('bad') },
    '.cm-diagnostic-error': { borderLeft: `2px solid ${colour('bad')}` },
    '.cm-diagnostic-warning': { borderLeft: `2px solid ${colour('warn')}` },
    '.cm-tooltip, .cm-panels': { backgroundColor: colour('canvas'), color: colour('ink') },
    '.cm-tooltip': {
      border: `1px solid ${colour('edge')}`,
      borderRadius: '6px',
      boxShadow: '0 4px 12px #0002',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': {
      fontFamily: 'var(--font-mono)',
      maxHeight: '216px',
      padding: '3px',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { borderRadius: '3px', padding: '3px 6px' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { background: colour('selected'), color: colour('ink') },
    '.cm-completionMatchedText': { fontWeight: '600', textDecoration: 'none' },
    '.cm-completionDetail': { color: colour('muted'), fontFamily: 'var(--font-sans)', fontStyle: 'normal' },
  }),
];

const replaceAll = ({ doc }: EditorState, insert: string): TransactionSpec => ({
  changes: { from: 0, to: doc.length, insert },
});

/** An editor in the element that is given `host`, kept in step with `value` by `changeTo`. `extensions` is called once. */
export function useCodeEditor(
  value: string,
  onChange: (text: string) => void,
  extensions: () => Extension,
  changeTo = replaceAll,
): { host: RefObject<HTMLDivElement | null>; view: RefObject<EditorView | null> } {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const shown = useRef(value);
  const onTyped = useEffectEvent(onChange);
  const given = useEffectEvent(extensions);

  useLayoutEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((change) => change.annotation(Transaction.remote)))
        onTyped((shown.current = state.doc.toString()));
    });
    const editor = new EditorView({
      parent: host.current ?? undefined,
      doc: shown.current,
      extensions: [given(), listener],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    view.current?.dispatch(changeTo(view.current.state, value), { annotations: Transaction.remote.of(true) });
  }, [value, changeTo]);

  return { host, view };
}
