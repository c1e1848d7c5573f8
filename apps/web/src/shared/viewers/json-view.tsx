import type { Part } from '@inspector/display/part';
import { parseJson } from '@inspector/json/text';
import { type ReactNode, useMemo } from 'react';
import { CopyAndDownload, JSON_MODES, type Modes, ModeSwitch, useChoices } from './controls.tsx';
import { Toolbar } from './toolbar.tsx';
import { ModeBody } from './mode-body.tsx';
import { SearchBox, useSearch } from './search-box.tsx';

/** Fills a parent that has a height, and otherwise takes the height of its content. */
export const FRAME = 'flex h-full min-h-0 min-w-0 flex-auto flex-col';

export function Scroller({ children }: { children: ReactNode }): ReactNode {
  return (
    <div tabIndex={0} className="flex min-h-0 flex-auto flex-col overflow-y-auto">
      {children}
    </div>
  );
}

function SingleView({ part, modes }: { part: Part; modes: Modes }): ReactNode {
  const { text } = part;
  const choices = useChoices();
  const search = useSearch(useMemo(() => [text], [text]));
  return (
    <div className={FRAME}>
      <Toolbar>
        <ModeSwitch modes={modes} choices={choices} />
        <SearchBox search={search} />
        <CopyAndDownload part={part} />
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

/** Exact JSON as a tree or as it was written. Text that is not JSON is shown as it is. */
export function JsonView({ text }: { text: string }): ReactNode {
  const isJson = useMemo(() => parseJson(text) !== undefined, [text]);
  return <SingleView part={{ kind: 'json', label: 'JSON', text }} modes={isJson ? JSON_MODES : ['Text']} />;
}
