import { type EditorState, type Extension, Transaction, type TransactionSpec } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';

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
