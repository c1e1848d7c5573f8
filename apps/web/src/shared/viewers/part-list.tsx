import type { Part } from '@inspector/display/part';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronDown, ChevronRight, ExternalLink } from 'lucide-react';
import {
  type CSSProperties,
  type ReactNode,
  type RefObject,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { select } from '../navigation/selection.ts';
import { useBox } from '../ui/use-box.ts';
import { visibleLine } from '../ui/visible.ts';
import { type Choices, CopyAndDownload, JSON_MODES, type Modes, ModeSwitch, textModes } from './controls.tsx';
import { BinaryBody } from './media.tsx';
import { ModeBody } from './mode-body.tsx';
import { PickButton, PickingIn, usePartPicker } from './picking.tsx';
import type { Search } from './search-box.tsx';
import type { Highlight } from './search.ts';
import { Remark } from './text-body.tsx';

const HEAD_HEIGHT = 29;
/** Up to this many parts are all in the page. */
const MAX_FLOWING_PARTS = 30;
const MAX_HEAD_LENGTH = 300;
const NO_CHOICE: Modes = ['Text'];

const short = (text: string): string => visibleLine(text.slice(0, MAX_HEAD_LENGTH));

interface PartViewProps extends Highlight {
  part: Part;
  /** Its place, where there are many. */
  number?: number;
  isOpen: boolean;
  onToggle: () => void;
  choices: Choices;
  sharedModes?: Modes;
}

function PartView({
  part,
  number,
  isOpen,
  onToggle,
  choices,
  sharedModes,
  ...highlight
}: PartViewProps): ReactNode {
  const { kind, text, mimeType, uri, isLink, loadAll } = part;
  const modes = useMemo(() => {
    if (kind === 'json') return JSON_MODES;
    return kind === 'binary' || isLink ? NO_CHOICE : textModes(text, mimeType);
  }, [kind, text, mimeType, isLink]);
  const { pick, byClick } = usePartPicker(part);
  const mode = choices.modeOf(modes);
  const body = (
    <PickingIn part={part}>
      <ModeBody mode={mode} text={text} {...highlight} />
    </PickingIn>
  );
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const facts = short([isLink ? undefined : uri, mimeType, part.detail].filter(Boolean).join(' · '));
  return (
    <>
      <div className="sticky top-0 z-[1] flex h-7 shrink-0 items-center gap-1 bg-panel px-2 text-xs text-muted">
        <button
          type="button"
          aria-expanded={isOpen}
          className="flex h-full max-w-1/2 min-w-0 cursor-pointer items-center gap-1"
          onClick={onToggle}
        >
          <Chevron aria-hidden size={12} className="shrink-0" />
          {number !== undefined && (
            <span className="mr-1 tabular-nums">{number.toLocaleString('en')}</span>
          )}{' '}
          <span className={`truncate font-medium ${part.failed ? 'text-bad' : 'text-ink'}`}>
            {short(part.label)}
          </span>
        </button>
        <span className="ml-1 min-w-0 flex-1 truncate" title={facts}>
          {part.note && <span className="mr-2 text-warn">{part.note}</span>}
          {facts}
        </span>
        {isLink && uri !== undefined && (
          <button
            type="button"
            className="shrink-0 cursor-pointer px-1 text-accent hover:underline"
            onClick={() => select({ tab: 'resources', item: uri })}
          >
            Show in Resources
          </button>
        )}
        {isLink && uri !== undefined && /^https?:\/\//i.test(uri) && (
          <a
            href={uri}
            target="_blank"
            rel="noopener noreferrer"
            className="flex items-center gap-1 px-1 text-accent"
          >
            Open <ExternalLink aria-hidden size={12} />
          </a>
        )}
        {modes !== sharedModes && <ModeSwitch modes={modes} choices={choices} />}
        {pick && <PickButton onPick={pick} />}
        {!loadAll && <CopyAndDownload part={isLink ? { ...part, label: 'URI', text: uri ?? '' } : part} />}
      </div>
      {loadAll && (
        <Remark>
          Only the start is shown.{' '}
          <button type="button" className="text-accent underline" onClick={loadAll}>
            Load all
          </button>
        </Remark>
      )}
      {isOpen && kind === 'binary' && <BinaryBody base64={part.base64 ?? ''} mimeType={mimeType} />}
      {isOpen &&
        kind !== 'binary' &&
        (byClick && pick && mode !== 'Tree' ? (
          <div
            role="presentation"
            className="cursor-pointer hover:bg-hover"
            onClick={() => getSelection()?.type !== 'Range' && pick()}
          >
            {body}
          </div>
        ) : (
          body
        ))}
    </>
  );
}

interface PartListProps {
  parts: readonly Part[];
  /** A search of the parts' texts. */
  search: Search;
  choices: Choices;
  /** These have one switch for all parts, outside the list. */
  sharedModes?: Modes;
}

interface ManyPartsProps extends Pick<PartListProps, 'search'> {
  count: number;
  scroller: RefObject<HTMLDivElement | null>;
  renderPart: (index: number) => ReactNode;
}

function ManyParts({ count, scroller, search: { current }, renderPart }: ManyPartsProps): ReactNode {
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => 60,
    overscan: 4,
  });
  useEffect(() => {
    const isInPage = list.getVirtualItems().some(({ index }) => index === current?.text);
    if (current && !current.stays && !isInPage) list.scrollToIndex(current.text, { align: 'center' });
  }, [list, current]);
  return (
    <div className="relative" style={{ height: list.getTotalSize() }}>
      {list.getVirtualItems().map(({ index, start }) => (
        <div
          key={index}
          ref={list.measureElement}
          data-index={index}
          className="absolute w-full border-b"
          style={{ top: start }}
        >
          {renderPart(index)}
        </div>
      ))}
    </div>
  );
}

export function PartList({ parts, search, choices, sharedModes }: PartListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const { height } = useBox(scroller);
  const { pattern, current } = search;
  const [closed, setClosed] = useState<readonly number[]>([]);
  const isMany = parts.length > MAX_FLOWING_PARTS;

  // A long part scrolls by itself, so its window is brought into view as a whole.
  useEffect(() => {
    const part = scroller.current?.querySelector(`[data-index="${current?.text}"]`);
    if (part && !current?.stays && part.clientHeight <= height) part.scrollIntoView({ block: 'nearest' });
  }, [current, height]);

  const renderPart = (index: number): ReactNode => {
    const part = parts[index];
    const match = current?.text === index ? current : undefined;
    const isClosed = closed.includes(index);
    const number = isMany ? index + 1 : undefined;
    return (
      part && (
        <PartView
          part={part}
          number={number}
          isOpen={!isClosed || match !== undefined}
          onToggle={() =>
            setClosed(isClosed ? closed.filter((other) => other !== index) : [...closed, index])
          }
          choices={choices}
          sharedModes={sharedModes}
          pattern={pattern}
          current={match}
        />
      )
    );
  };
  const style: CSSProperties & Record<'--window', string> = {
    '--window': `clamp(6rem, ${height - HEAD_HEIGHT}px, 100vh)`,
  };
  return (
    <div ref={scroller} tabIndex={0} className="isolate min-h-20 flex-auto overflow-y-auto" style={style}>
      {height > 0 && isMany ? (
        <ManyParts count={parts.length} scroller={scroller} search={search} renderPart={renderPart} />
      ) : (
        parts.slice(0, MAX_FLOWING_PARTS).map((_, index) => (
          <div key={index} data-index={index} className="not-last:border-b">
            {renderPart(index)}
          </div>
        ))
      )}
    </div>
  );
}
