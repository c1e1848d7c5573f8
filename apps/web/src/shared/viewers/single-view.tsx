import type { Part } from '@inspector/display/part';
import { type ReactNode, useMemo } from 'react';
import { ModeSwitch, TakeAway, Toolbar } from './controls.tsx';
import { ModeBody } from './mode-body.tsx';
import { type Modes, useChoices } from './modes.ts';
import { SearchBox } from './search-box.tsx';
import { useSearch } from './use-search.ts';

/** Fills a parent that has a height, and otherwise takes the height of its content. */
export const FRAME = 'flex h-full min-h-0 min-w-0 flex-auto flex-col';

export function Scroller({ children }: { children: ReactNode }): ReactNode {
  return (
    <div tabIndex={0} className="flex min-h-0 flex-auto flex-col overflow-y-auto">
      {children}
    </div>
  );
}

export function SingleView({ part, modes }: { part: Part; modes: Modes }): ReactNode {
  const { text } = part;
  const choices = useChoices();
  const search = useSearch(useMemo(() => [text], [text]));
  return (
    <div className={FRAME}>
      <Toolbar>
        <ModeSwitch modes={modes} choices={choices} />
        <SearchBox search={search} />
        <TakeAway part={part} />
      </Toolbar>
      <Scroller>
        <ModeBody
          mode={choices.modeOf(modes)}
          text={text}
          pattern={search.pattern}
          current={search.current}
        />
      </Scroller>
    </div>
  );
}
