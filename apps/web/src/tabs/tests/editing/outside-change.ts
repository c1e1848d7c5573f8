import {
  type ChangeSpec,
  EditorSelection,
  type EditorState,
  Transaction,
  type TransactionSpec,
} from '@codemirror/state';
import { diffIndices } from 'node-diff3';

/** Replaces only the lines that differ, so that the cursor stays and Ctrl+Z undoes only what the user typed. */
export function outsideChange(state: EditorState, text: string): TransactionSpec {
  const { doc, selection } = state;
  const hunks = diffIndices(doc.toJSON(), text.split('\n'));
  const changes = state.changes(
    hunks.map(({ buffer1: [above, count], buffer2Content: lines }): ChangeSpec => {
      const insert = lines.join('\n');
      if (count > 0 && lines.length > 0)
        return { from: doc.line(above + 1).from, to: doc.line(above + count).to, insert };
      // Whole lines come or go with one line break: the one before them, unless they are the first.
      if (above === 0)
        return count > 0 ? { from: 0, to: doc.line(count + 1).from } : { from: 0, insert: `${insert}\n` };
      return {
        from: doc.line(above).to,
        to: doc.line(above + count).to,
        insert: count > 0 ? '' : `\n${insert}`,
      };
    }),
  );
  const next = changes.apply(doc);
  const moved = (position: number): number => {
    const { number, from } = doc.lineAt(position);
    const hunk = hunks.findLast(({ buffer1: [above] }) => above < number);
    const [[above, count], [newAbove, newCount]] = [hunk?.buffer1 ?? [0, 0], hunk?.buffer2 ?? [0, 0]];
    const within = number - above;
    const wanted = newAbove + (within > count ? newCount + within - count : Math.min(within, newCount));
    const line = next.line(Math.max(1, wanted));
    return Math.min(line.from + position - from, line.to);
  };
  return {
    changes,
    selection: EditorSelection.single(moved(selection.main.anchor), moved(selection.main.head)),
    annotations: Transaction.addToHistory.of(false),
  };
}
