import { type Draft, draftFrom, draftText } from '@inspector/schema/draft';
import { accepted, declined, formDefaults, stringAt } from '@inspector/protocol/input';
import { textAt } from '@inspector/json/text';
import { memo, type ReactNode, useCallback, useMemo, useState } from 'react';
import { ArgumentsEditor } from '../form/arguments-editor.tsx';
import { secretFields } from '../form/secret-fields.ts';
import { isDraft } from '../ui/omit-credentials.ts';
import { OmittedNotice } from '../ui/omitted-notice.tsx';
import { Segmented } from '../ui/inputs.tsx';
import { useSecretFields, useStored, writeStored } from '../ui/stored.ts';
import { visible } from '../ui/visible.ts';
import { AnswerFrame, type AnswerProps } from './answer-frame.tsx';
import { PageAddress } from './page-address.tsx';

// Traffic redraws the result many times a second.
const Editor = memo(ArgumentsEditor);

const REJECTIONS = [
  {
    label: 'Cancel',
    title: 'Answer "cancel", as when a user closes the dialog',
    answer: declined('form', 'cancel'),
  },
  { label: 'Decline', title: 'Answer "decline", as when a user says no', answer: declined('form') },
];
const MODES = [
  { value: 'form', label: 'Form' },
  { value: 'json', label: 'JSON' },
] as const;

function Message({ params }: { params: string }): ReactNode {
  return (
    <p
      tabIndex={0}
      className="max-h-24 shrink-0 overflow-y-auto px-4 pt-2.5 whitespace-pre-wrap wrap-anywhere"
    >
      {visible(stringAt(params, 'message') ?? '')}
    </p>
  );
}

export function FormAnswer({ input: { params }, draftKey, onAnswer }: AnswerProps): ReactNode {
  const schema = useMemo(() => textAt(params, ['requestedSchema']), [params]);
  useSecretFields(
    draftKey,
    useMemo(() => secretFields(schema), [schema]),
  );
  const defaults = useMemo(() => draftFrom(formDefaults(params)), [params]);
  const draft = useStored(draftKey, isDraft) ?? defaults;
  const setDraft = useCallback((next: Draft) => writeStored(draftKey, next), [draftKey]);
  const [mode, setMode] = useState<'form' | 'json'>('form');
  const content = draftText(draft);
  return (
    <AnswerFrame
      tools={<Segmented label="Answer as" options={MODES} value={mode} onChange={setMode} />}
      rejections={REJECTIONS}
      main={{ label: 'Accept', answer: 'error' in content ? content.error : accepted(content.text) }}
      onAnswer={onAnswer}
    >
      <Message params={params} />
      <OmittedNotice storedKey={draftKey} />
      <Editor schema={schema} draft={draft} onChange={setDraft} mode={mode} />
    </AnswerFrame>
  );
}

export function UrlAnswer({ input: { params }, onAnswer }: AnswerProps): ReactNode {
  return (
    <AnswerFrame rejections={REJECTIONS} main={{ label: 'Accept', answer: accepted() }} onAnswer={onAnswer}>
      <div className="min-h-0 flex-1 overflow-y-auto">
        <Message params={params} />
        <div className="flex flex-col gap-2 px-4 py-2.5">
          <PageAddress url={stringAt(params, 'url') ?? ''} />
          <p className="text-sm text-muted">
            Accept tells the server that you agree to open the page. It does not open the page.
          </p>
        </div>
      </div>
    </AnswerFrame>
  );
}
