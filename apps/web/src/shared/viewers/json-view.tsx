import { parseJson } from '@inspector/json/text';
import { type ReactNode, useMemo } from 'react';
import { JSON_MODES } from './modes.ts';
import { SingleView } from './single-view.tsx';

/** Exact JSON as a tree or as it was written. Text that is not JSON is shown as it is. */
export function JsonView({ text }: { text: string }): ReactNode {
  const isJson = useMemo(() => parseJson(text) !== undefined, [text]);
  return <SingleView part={{ kind: 'json', label: 'JSON', text }} modes={isJson ? JSON_MODES : ['Text']} />;
}
