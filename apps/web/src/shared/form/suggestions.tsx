import type { Suggestions } from '@inspector/api/features';
import {
  createContext,
  type KeyboardEvent,
  type ReactNode,
  type TextareaHTMLAttributes,
  use,
  useEffect,
  useState,
} from 'react';
import { isComposing } from '../ui/keys.ts';
import { Listbox, useListbox } from '../ui/listbox.tsx';
import { errorText } from '../ui/toast.tsx';
import { visibleLine } from '../ui/visible.ts';

export type Suggest = (name: string, typed: string) => Promise<Suggestions>;

/** Present around a form whose server completes its arguments. */
export const SuggestContext = createContext<Suggest | undefined>(undefined);

const TYPING_PAUSE_MS = 120;
const MAX_SHOWN_LENGTH = 300;

function remarkOn({ values, total = 0, hasMore, error }: Suggestions): string | undefined {
  if (error !== undefined) return `Completion failed: ${error}`;
  if (total > values.length) return `${values.length} of ${total.toLocaleString('en')}`;
  return hasMore ? 'The server has more.' : undefined;
}

interface Props extends TextareaHTMLAttributes<HTMLTextAreaElement> {
  /** The argument's name. */
  argument: string;
  value: string;
  onAccept: (value: string) => void;
}

/** A text box over the server's suggestions, which are shown as they came: neither sorted nor filtered. */
export function SuggestingBox({ argument, onAccept, ...box }: Props): ReactNode {
  const suggest = use(SuggestContext);

  const [isWanted, setWanted] = useState(false);
  const [answer, setAnswer] = useState<Suggestions>();
  const [active, setActive] = useState(-1);
  const { value } = box;
  useEffect(() => {
    if (!isWanted || !suggest) return undefined;
    let isCurrent = true;
    const ask = async (): Promise<void> => {
      const next = await suggest(argument, value).catch((error) => ({ values: [], error: errorText(error) }));
      if (!isCurrent) return;
      setAnswer(next);
      setActive(-1);
    };
    const timer = setTimeout(() => void ask(), TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [isWanted, suggest, argument, value]);

  const { values = [] } = answer ?? {};
  const remark = answer && remarkOn(answer);
  const isOpen = values.length > 0 || remark !== undefined;
  const close = (): void => {
    setWanted(false);
    setAnswer(undefined);
    setActive(-1);
  };
  const accept = (chosen: string): void => {
    close();
    onAccept(chosen);
  };
  const list = useListbox({
    items: values,
    active,
    wraps: true,
    onMove: (_value, index) => setActive(index),
    onChoose: accept,
  });
  if (!suggest) return <textarea {...box} />;

  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const { key } = event;
    const chosen = values[active];
    if (isComposing(event)) return;
    if (event.ctrlKey || event.metaKey) return key === 'Enter' ? close() : undefined;
    // In text of several lines the arrows move the caret.
    const arrow = value.includes('\n') ? undefined : key;
    if (arrow === 'ArrowDown' && values.length === 0) setWanted(true);
    else if (arrow === 'ArrowDown' || arrow === 'ArrowUp') return list.onKeyDown(event);
    else if ((key === 'Enter' || key === 'Tab') && chosen !== undefined) accept(chosen);
    else if (key === 'Escape' && isOpen) close();
    else {
      if (key === 'Enter' && box.enterKeyHint) close();
      return box.onKeyDown?.(event);
    }
    event.preventDefault();
  };
  const anchor = `--suggest${list.id.replaceAll(/\W/g, '')}`;

  return (
    <>
      <textarea
        {...box}
        style={{ anchorName: anchor }}
        aria-autocomplete="list"
        aria-controls={values.length > 0 ? list.id : undefined}
        aria-activedescendant={list.activeId}
        onFocus={() => setWanted(true)}
        onBlur={close}
        onChange={(event) => {
          setWanted(true);
          setActive(-1);
          box.onChange?.(event);
        }}
        onKeyDown={onKeyDown}
      />
      {isOpen && (
        <div
          ref={(popover) => popover?.showPopover()}
          role="presentation"
          popover="manual"
          style={{ positionAnchor: anchor }}
          className="my-1 w-80 max-w-[anchor-size(width)] rounded-md border border-edge bg-canvas py-1 text-sm text-ink shadow-lg [position-area:bottom_span-right] [position-try-fallbacks:flip-block]"
          onMouseDown={(event) => event.preventDefault()}
        >
          {values.length > 0 && (
            <Listbox list={list} label="Suggestions" rowHeight={22} tabIndex={-1} className="max-h-56">
              {(each) => (
                <span className="truncate font-mono">{visibleLine(each.slice(0, MAX_SHOWN_LENGTH))}</span>
              )}
            </Listbox>
          )}
          {remark && (
            <p
              role="status"
              className={`line-clamp-3 px-3.5 py-0.5 text-xs wrap-anywhere ${answer.error ? 'text-bad' : 'text-muted'}`}
            >
              {visibleLine(remark)}
            </p>
          )}
        </div>
      )}
    </>
  );
}
