import { hexLine, hexLineCount } from '@inspector/display/bytes';
import type { ReactNode } from 'react';
import { LINE_HEIGHT } from './text-body.tsx';
import { WindowedList } from '../ui/windowed-list.tsx';

const MAX_SHOWN_LINES = 16;

export function HexBody({ bytes }: { bytes: Uint8Array }): ReactNode {
  const count = hexLineCount(bytes);
  return (
    <WindowedList
      wide
      aria-label="Bytes in hex"
      className="my-1.5 shrink-0 font-mono text-sm"
      style={{ maxHeight: MAX_SHOWN_LINES * LINE_HEIGHT }}
      count={count}
      rowHeight={LINE_HEIGHT}
      renderRow={(line) => (
        <div key={line} className="px-3 whitespace-pre" style={{ height: LINE_HEIGHT }}>
          {hexLine(bytes, line)}
        </div>
      )}
    />
  );
}
