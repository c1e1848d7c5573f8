import { isRecord } from '@inspector/json/text';
import { type ReactNode, useState } from 'react';
import { Group, type Layout, Panel, type PanelProps, Separator } from 'react-resizable-panels';
import { readStored, writeStored } from './stored.ts';

/** A number is in pixels, and a string may be a percentage. */
type Sizing = Pick<PanelProps, 'defaultSize' | 'minSize' | 'maxSize' | 'groupResizeBehavior'>;

interface SplitProps {
  /** The sizes are remembered under this name. */
  id: string;
  /** The accessible name of the divider. */
  label: string;
  orientation?: 'horizontal' | 'vertical';
  first?: Sizing;
  second?: Sizing;
  /** Without the second, the first fills the space and keeps its state. */
  children: [ReactNode, ReactNode];
}

const isLayout = (value: unknown): value is Layout =>
  isRecord(value) && Object.values(value).every((size) => typeof size === 'number');

const PANE = 'flex h-full min-h-0 min-w-0 flex-col';

/** Two panes, each a column, with a divider that the pointer or the arrow keys move. Fills its parent. */
export function Split({
  id,
  label,
  orientation = 'horizontal',
  first,
  second,
  children,
}: SplitProps): ReactNode {
  const [saved] = useState(() => readStored(`layout:${id}`, isLayout));
  const hasBoth = Boolean(children[1]);
  return (
    <Group
      orientation={orientation}
      defaultLayout={hasBoth ? saved : undefined}
      onLayoutChanged={(layout, { isUserInteraction }) => {
        if (isUserInteraction) writeStored(`layout:${id}`, layout);
      }}
      className="min-h-0 flex-1"
    >
      <Panel id={`${id}-first`} className={PANE} {...first}>
        {children[0]}
      </Panel>
      {hasBoth && (
        <>
          <Separator
            aria-label={label}
            className={`z-10 bg-line outline-none focus-visible:bg-accent focus-visible:ring-1 focus-visible:ring-accent data-[separator=active]:bg-accent data-[separator=hover]:bg-accent ${orientation === 'horizontal' ? 'w-px' : 'h-px'}`}
          />
          <Panel id={`${id}-second`} className={PANE} {...second}>
            {children[1]}
          </Panel>
        </>
      )}
    </Group>
  );
}
