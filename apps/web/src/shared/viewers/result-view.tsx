import type { Part } from '@inspector/display/part';
import { partsOf } from '@inspector/display/result-parts';
import { parseJson } from '@inspector/json/text';
import { type ReactNode, useMemo } from 'react';
import { CopyAndDownload, type Modes, ModeSwitch, useChoices } from './controls.tsx';
import { Toolbar } from './toolbar.tsx';
import { FRAME, Scroller } from './json-view.tsx';
import { ModeBody } from './mode-body.tsx';
import { PartList } from './part-list.tsx';
import { SearchBox, useSearch } from './search-box.tsx';
import { Remark } from './text-body.tsx';

interface ResultViewProps extends Pick<Part, 'loadBytes'> {
  method: string;
  /** The whole exact response, error or not. */
  text: string;
  /** The response is only a wrapper of ours, so it is neither shown nor copied. */
  contentOnly?: boolean;
}

export function ResultView({ method, text, loadBytes, contentOnly }: ResultViewProps): ReactNode {
  const { parts, modes } = useMemo(() => {
    const value = parseJson(text);
    const offered: Modes = value === undefined || contentOnly ? ['Content'] : ['Content', 'Tree', 'Raw'];
    return { parts: partsOf(method, text, value), modes: offered };
  }, [method, text, contentOnly]);
  const choices = useChoices();
  const mode = choices.modeOf(modes);
  const isContent = mode === 'Content';
  const search = useSearch(
    useMemo(() => (isContent ? parts.map((part) => part.text) : [text]), [isContent, parts, text]),
    isContent,
  );

  let body = <PartList parts={parts} search={search} choices={choices} />;
  if (!isContent) {
    body = (
      <Scroller>
        <ModeBody mode={mode} text={text} pattern={search.pattern} current={search.current} />
      </Scroller>
    );
  } else if (parts.length === 0) {
    body = <Remark>The response has no content.</Remark>;
  }
  return (
    <div className={FRAME}>
      <Toolbar>
        <ModeSwitch modes={modes} choices={choices} />
        <SearchBox search={search} />
        {!contentOnly && <CopyAndDownload part={{ kind: 'json', label: 'response', text, loadBytes }} />}
      </Toolbar>
      {body}
    </div>
  );
}
