import { fromBase64 } from '@inspector/protocol/base64';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { showError } from '../ui/toast.tsx';
import { visibleLine } from '../ui/visible.ts';
import type { Ask } from './asks.ts';

const MAX_SHOWN_LENGTH = 2000;

function save({ name, text, base64 = '' }: NonNullable<Ask['file']>): void {
  const bytes = text ?? fromBase64(base64);
  if (bytes === undefined) showError(`The app's blob for ${name} is not base64.`);
  else download(name, new Blob([bytes]));
}

/** The latest first. */
export function AskList({ asks }: { asks: Ask[] }): ReactNode {
  if (asks.length === 0) return null;
  return (
    <ul
      aria-label="From the app"
      tabIndex={0}
      className="max-h-24 shrink-0 overflow-y-auto border-t py-1 text-sm"
    >
      {asks.map(({ label, text, link, file }, index) => (
        <li key={index} className="flex min-h-6 items-baseline gap-2 px-3">
          <span className="w-24 shrink-0 text-muted">{label}</span>
          <span className={`min-w-0 flex-1 font-mono ${link ? 'wrap-anywhere' : 'truncate'}`}>
            {visibleLine(text.slice(0, MAX_SHOWN_LENGTH))}
          </span>
          {link && (
            <a href={link} target="_blank" rel="noreferrer" className="font-medium text-accent underline">
              Open
            </a>
          )}
          {file && (
            <Button size="sm" onClick={() => save(file)}>
              Save
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
