import { completeFilter, type Completion, type Vocabulary } from '@inspector/events/filter/completion';
import { ListFilter } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { isComposing } from '../../shared/ui/keys.ts';
import { Listbox, useListbox } from '../../shared/ui/listbox.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';

interface FilterBoxProps {
  value: string;
  onChange: (value: string) => void;
  example: string;
  /** Asked for only while completions are shown. */
  vocabulary: () => Vocabulary;
}

export function FilterBox({ value, onChange, example, vocabulary }: FilterBoxProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  /** Present while completions are wanted. */
  const [caret, setCaret] = useState<number>();
  const [active, setActive] = useState(-1);
  const offered = caret === undefined ? [] : completeFilter(value, caret, vocabulary());
  const completions = offered.filter(({ text }) => text.trimEnd() !== value);

  const openAt = (at: number | null | undefined): void => {
    setCaret(at ?? undefined);
    setActive(-1);
  };
  const accept = ({ text, caret: at, hint }: Completion): void => {
    flushSync(() => {
      onChange(text);
      // A field goes on to its values; a value ends the term.
      openAt(hint === undefined ? undefined : at);
    });
    input.current?.setSelectionRange(at, at);
  };

  const list = useListbox({
    items: completions,
    active,
    wraps: true,
    onMove: (_completion, index) => setActive(index),
    onChoose: accept,
  });

  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const { key } = event;
    if (isComposing(event) || event.ctrlKey || event.metaKey) return;
    const chosen = completions[active];
    if (key === 'ArrowDown' && completions.length === 0) openAt(event.currentTarget.selectionStart);
    else if ((key === 'Enter' || key === 'Tab') && chosen) accept(chosen);
    else if (key === 'Escape' && completions.length === 0) onChange('');
    else if (key === 'Escape' || key === 'Enter') openAt(undefined);
    else {
      if (['ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(key)) openAt(undefined);
      return list.onKeyDown(event);
    }
    event.preventDefault();
  };

  return (
    <div className="relative flex min-w-0 flex-1 items-center">
      <ListFilter aria-hidden size={13} className="pointer-events-none absolute left-1.5 text-muted" />
      <input
        ref={input}
        role="combobox"
        aria-label="Filter traffic"
        aria-autocomplete="list"
        aria-expanded={completions.length > 0}
        aria-controls={list.id}
        aria-activedescendant={list.activeId}
        placeholder={`Filter: ${example}`}
        spellCheck={false}
        autoComplete="off"
        className="h-6 w-full rounded pr-1.5 pl-6 font-mono text-sm text-ellipsis placeholder:font-sans placeholder:text-muted"
        value={value}
        onChange={({ target }) => {
          onChange(target.value);
          openAt(
            /\S$/.test(target.value.slice(0, target.selectionStart ?? 0)) ? target.selectionStart : undefined,
          );
        }}
        onClick={({ currentTarget }) => openAt(currentTarget.selectionStart)}
        onBlur={() => openAt(undefined)}
        onKeyDown={onKeyDown}
      />
      {completions.length > 0 && (
        <div
          role="presentation"
          className="absolute top-7 left-0 z-20 flex max-h-[calc(100cqh-2.5rem)] w-80 max-w-full flex-col rounded-md border border-edge bg-canvas py-1 text-sm shadow-lg"
          onMouseDown={(event) => event.preventDefault()}
        >
          <Listbox list={list} label="Completions" rowHeight={22} tabIndex={-1}>
            {({ label, hint }) => (
              <>
                <span className="mr-auto truncate font-mono">{visibleLine(label)}</span>
                <span className="shrink-0 pl-3 text-xs text-muted">{hint}</span>
              </>
            )}
          </Listbox>
        </div>
      )}
    </div>
  );
}
