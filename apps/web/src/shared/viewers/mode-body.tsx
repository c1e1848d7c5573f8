import { memo, type ReactNode } from 'react';
import { Markdown } from './markdown.tsx';
import { Media } from './media.tsx';
import type { Mode } from './controls.tsx';
import type { Highlight } from './search.ts';
import { TextBody } from './text-body.tsx';
import { TreeBody } from './tree-body.tsx';

interface ModeBodyProps extends Highlight {
  mode: Mode;
  text: string;
}

/** Memoised, since the traffic around it redraws its parents ten times a second. */
export const ModeBody = memo(function ModeBody({ mode, ...shown }: ModeBodyProps): ReactNode {
  const { text, pattern } = shown;
  if (mode === 'Tree') return <TreeBody {...shown} />;
  const plain = <TextBody {...shown} />;
  // Matches are positions in the text, which a rendering no longer has.
  if (pattern) return plain;
  if (mode === 'Image') {
    const source = `data:image/svg+xml,${encodeURIComponent(text.replaceAll(/\p{Cs}/gu, '\uFFFD'))}`;
    return <Media source={source} fallback={plain} />;
  }
  if (mode !== 'Rendered') return plain;
  return (
    <div className="px-3 py-1.5">
      <Markdown text={text} declared />
    </div>
  );
});
