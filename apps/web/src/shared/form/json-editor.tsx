import { type Field, rootField } from '@inspector/schema/field';
import { findSyntaxError } from '@inspector/schema/syntax';
import { type ReactNode, useId, useMemo } from 'react';
import { CodeBox } from './code-box.tsx';
import type { CodeProps } from './code-mirror.tsx';
import { Message, Warnings } from './messages.tsx';
import { useValidation, type Violations } from './use-validation.ts';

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
  const fault = useMemo(() => (value.trim() === '' ? undefined : findSyntaxError(value)), [value]);
  return (
    <div className="form-document">
      <CodeBox {...props} describedBy={id} isWhole />
      <div id={id} className="pt-0.5">
        {fault ? (
          <Message isError>Not valid JSON: {fault.message}</Message>
        ) : (
          <Warnings violations={violations} depth={0} />
        )}
      </div>
    </div>
  );
}
