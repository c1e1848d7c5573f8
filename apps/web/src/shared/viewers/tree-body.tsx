import { depthOf, type Span, MAX_JSON_DEPTH } from '@inspector/json/text';
import {
  use,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useId,
  useMemo,
  useState,
} from 'react';
import { CopyButton } from '../ui/copy-button.tsx';
import { PickButton, pickerAt, PickingContext } from './picking.tsx';
import type { Highlight } from './search.ts';
import { LINE_HEIGHT, Remark, TextBody, TextLine, WINDOW_SIZE } from './text-body.tsx';
import { type Folds, JsonTree, type TreeRow, type Place } from './tree-model.ts';
import { TreeRowContent } from './tree-row.tsx';
import { rowAfterKey } from '../ui/window-geometry.ts';
import { WindowedList } from '../ui/windowed-list.tsx';

const INDENT = 14;
const MAX_FLOWING_INDENT = 16;

/** The tree is changed in place, and a new cursor is what paints the change. */
interface Cursor {
  tree: JsonTree;
  place?: Place;
  /** The match that it last went to. */
  match?: Span;
}

function Tree({ tree, pattern, current }: Highlight & { tree: JsonTree }): ReactNode {
  const id = useId();
  const picking = use(PickingContext);
  const [cursor, setCursor] = useState<Cursor>({ tree });
  if (cursor.tree !== tree || cursor.match !== current) {
    setCursor({ tree, match: current, place: current && !current.stays ? tree.reveal(current) : undefined });
  }
  const place = cursor.tree === tree ? cursor.place : undefined;
  const moveTo = (row: number): void => setCursor({ ...cursor, place: { row } });

  useEffect(() => {
    if (place && tree.flows)
      document.getElementById(`${id}-${place.row}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, place, tree]);

  const pickerOf = (row: TreeRow): (() => void) | undefined => {
    const pick = pickerAt(picking, tree.pathOf(row));
    return pick && (() => pick(tree.text.slice(row.start, row.end)));
  };
  const toggle = (index: number): void => {
    const row = tree.row(index);
    if (row.kind !== 'line' && picking?.byClick && !tree.canOpen(row)) pickerOf(row)?.();
    else if (row.kind !== 'line') tree.toggle(row);
    moveTo(index);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
    const index = place?.row ?? 0;
    const row = tree.row(index);
    const isOpen = row.kind !== 'line' && row.branch !== undefined;
    const next = rowAfterKey(event.key, place?.row ?? -1, tree.count);
    if (next !== undefined) moveTo(next);
    else if (event.key === 'Enter' || event.key === (isOpen ? 'ArrowLeft' : 'ArrowRight')) toggle(index);
    else if (event.key === 'ArrowLeft') moveTo(Math.max(0, row.parentRow));
    else if (event.key === 'ArrowRight') moveTo(index + 1);
    else return;
    event.preventDefault();
  };

  const renderRow = (index: number): ReactNode => {
    const row = tree.row(index);
    const isActive = index === place?.row;
    const isValue = row.kind !== 'line';
    const pick = isActive && isValue ? pickerOf(row) : undefined;
    const indent = tree.flows ? Math.min(row.depth, MAX_FLOWING_INDENT) : row.depth;
    return (
      <div
        key={index}
        id={`${id}-${index}`}
        role="treeitem"
        aria-level={row.depth + 1}
        aria-selected={isActive}
        aria-expanded={isValue && tree.canOpen(row) ? row.branch !== undefined : undefined}
        className={`flex scroll-my-8 pr-1 ${isActive ? 'bg-selected' : 'hover:bg-panel'}`}
        style={{ paddingLeft: 8 + indent * INDENT, height: tree.flows ? undefined : LINE_HEIGHT }}
        onClick={() => getSelection()?.type !== 'Range' && toggle(index)}
      >
        {isValue ? (
          <TreeRowContent tree={tree} row={row} pattern={pattern} />
        ) : (
          <span className="pl-4">
            <TextLine rows={row.lines} row={row.index} pattern={pattern} current={place?.inLines} />
          </span>
        )}
        <span className="sticky right-1 ml-auto flex h-[18px] min-w-6 shrink-0 items-center">
          {pick && <PickButton onPick={pick} />}
          {isActive && isValue && (
            <CopyButton label="Copy value" text={() => tree.text.slice(row.start, row.end)} />
          )}
        </span>
      </div>
    );
  };

  const shared: ComponentProps<'div'> = {
    role: 'tree',
    'aria-label': 'JSON',
    'aria-activedescendant': place && `${id}-${place.row}`,
    tabIndex: 0,
    onKeyDown,
  };
  return tree.flows ? (
    <div {...shared} className="py-1.5 font-mono text-sm wrap-anywhere whitespace-pre-wrap">
      {Array.from({ length: tree.count }, (_, index) => renderRow(index))}
    </div>
  ) : (
    <WindowedList
      {...shared}
      wide
      className={`font-mono text-sm whitespace-pre ${WINDOW_SIZE}`}
      count={tree.count}
      rowHeight={LINE_HEIGHT}
      reveal={place}
      renderRow={renderRow}
    />
  );
}

/** Valid JSON of any size as a tree, without controls. */
export function TreeBody({ text, ...highlight }: Highlight & { text: string }): ReactNode {
  const [folds] = useState<Folds>(() => new Map());
  const tree = useMemo(
    () => (depthOf(text) > MAX_JSON_DEPTH ? undefined : new JsonTree(text, folds)),
    [text, folds],
  );
  if (tree) return <Tree tree={tree} {...highlight} />;
  return (
    <>
      <Remark>Nested deeper than {MAX_JSON_DEPTH.toLocaleString('en')} levels, so shown as text.</Remark>
      <TextBody text={text} {...highlight} />
    </>
  );
}
