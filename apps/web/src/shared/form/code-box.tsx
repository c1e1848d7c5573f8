import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { CodeProps } from './code-mirror.tsx';
import './form.css';

/** A page that has outlived its backend cannot load the editor, and its draft must still be reachable. */
function PlainEditor({ value, onChange, label }: CodeProps): ReactNode {
  return (
    <textarea
      aria-label={label}
      className="form-input"
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

const Editor = lazy<(props: CodeProps) => ReactNode>(() =>
  import('./code-mirror.tsx').catch(() => ({ default: PlainEditor })),
);

export function CodeBox(props: CodeProps): ReactNode {
  const [isAwaited, setAwaited] = useState(false);
  const loading = (
    <div
      data-loading
      tabIndex={-1}
      className="form-code px-1.5 py-0.5 text-sm text-muted"
      onFocus={() => setAwaited(true)}
      onBlur={() => setAwaited(false)}
    >
      Loading…
    </div>
  );
  return (
    <Suspense fallback={loading}>
      {' '}
      <Editor {...props} isAwaited={isAwaited} />
    </Suspense>
  );
}
