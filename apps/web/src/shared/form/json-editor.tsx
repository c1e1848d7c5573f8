import { type Field, rootField } from '@inspector/schema/field';
import { findSyntaxError } from '@inspector/schema/syntax';
import { lazy, type ReactNode, Suspense, useId, useMemo, useState } from 'react';
import type { CodeProps } from './code-mirror.tsx';
import { Message, Warnings } from './form-parts.tsx';
import { useValidation, type Violations } from './use-validation.ts';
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

type TextProps = Pick<CodeProps, 'value' | 'onChange' | 'label'>;

export function JsonEditor({ schema, ...text }: TextProps & { schema?: string }): ReactNode {
  const field = useMemo(() => rootField(schema), [schema]);
  const isCheckable = schema !== undefined && !findSyntaxError(text.value);
  const { violations } = useValidation(schema, isCheckable ? text.value : undefined);
  return <JsonDocument {...text} field={field} violations={violations} />;
}

/** The editor, with what is wrong spelled out below it. */
export function JsonDocument(props: TextProps & { field: Field; violations: Violations }): ReactNode {
  const { value, violations } = props;
  const id = useId();
  const syntaxError = useMemo(() => (value.trim() === '' ? undefined : findSyntaxError(value)), [value]);
  return (
    <div className="form-document">
      <CodeBox {...props} describedBy={id} isWhole />
      <div id={id} className="pt-0.5">
        {syntaxError ? (
          <Message isError>Not valid JSON: {syntaxError.message}</Message>
        ) : (
          <Warnings violations={violations} depth={0} />
        )}
      </div>
    </div>
  );
}
