import { fromBase64 } from '@inspector/protocol/base64';
import { hexCaption, hexLine, hexLineCount } from '@inspector/display/bytes';
import type { RowRange } from '../ui/window-geometry.ts';
import { WindowedList } from '../ui/windowed-list.tsx';
import { LINE_HEIGHT, Remark, TextBody } from './text-body.tsx';
import { type ReactNode, useMemo, useState } from 'react';

const CAPTION_HEIGHT = 34;

/** The caption is there because a scroll bar may be hidden until it moves. */
function HexBody({ bytes }: { bytes: Uint8Array }): ReactNode {
  const count = hexLineCount(bytes);
  const [inView, setInView] = useState<RowRange>({ first: 0, end: count });
  return (
    <>
      <p className="px-3 pt-1.5 text-xs text-muted tabular-nums">
        {hexCaption(bytes, inView.first, inView.end)}
      </p>
      <WindowedList
        wide
        aria-label="Bytes in hex"
        className="my-1.5 shrink-0 font-mono text-sm"
        style={{ maxHeight: `calc(var(--window, 24rem) - ${CAPTION_HEIGHT}px)` }}
        count={count}
        rowHeight={LINE_HEIGHT}
        onView={setInView}
        renderRow={(line) => (
          <div key={line} className="px-3 whitespace-pre" style={{ height: LINE_HEIGHT }}>
            {hexLine(bytes, line)}
          </div>
        )}
      />
    </>
  );
}

interface MediaProps {
  /** Always a `data:` address: a picture opened from a `blob:` one would share the page's origin. */
  source: string;
  /** Shown if the browser cannot decode it. */
  fallback: ReactNode;
}

export function Media({ source, fallback }: MediaProps): ReactNode {
  const [broken, setBroken] = useState<string>();
  const [size, setSize] = useState('');
  const kind = /^data:(\w+)/.exec(source)?.[1];
  const onError = (): void => setBroken(source);
  if (broken === source) {
    return (
      <>
        <Remark>The browser cannot decode this {kind}.</Remark>
        {fallback}
      </>
    );
  }
  const Player = kind === 'audio' ? 'audio' : 'video';
  return (
    <figure className="shrink-0 px-3 py-1.5">
      {kind === 'image' ? (
        <>
          <img
            src={source}
            alt="Sent by the server"
            className="max-h-96 max-w-full border bg-panel object-contain"
            onError={onError}
            onLoad={({ currentTarget }) =>
              setSize(`${currentTarget.naturalWidth} × ${currentTarget.naturalHeight}`)
            }
          />
          <figcaption className="mt-1 text-xs text-muted">{size}</figcaption>
        </>
      ) : (
        <Player
          controls
          src={source}
          className={kind === 'audio' ? 'h-8 max-w-full' : 'max-h-96 max-w-full'}
          onError={onError}
        />
      )}
    </figure>
  );
}

function Bytes({ base64 }: { base64: string }): ReactNode {
  const bytes = useMemo(() => fromBase64(base64), [base64]);
  if (bytes) return bytes.length === 0 ? <Remark>No bytes</Remark> : <HexBody bytes={bytes} />;
  return (
    <>
      <Remark>
        This data is not base64{base64.startsWith('data:') && ': leave out the “data:…;base64,” prefix'}.
      </Remark>
      <TextBody text={base64} />
    </>
  );
}

export function BinaryBody({ base64, mimeType = '' }: { base64: string; mimeType?: string }): ReactNode {
  const type = /^(?:image|audio|video)\/[\w+.-]+/.exec(mimeType.toLowerCase())?.[0];
  const bytes = <Bytes base64={base64} />;
  return type ? <Media source={`data:${type};base64,${base64}`} fallback={bytes} /> : bytes;
}
