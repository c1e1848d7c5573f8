// What the dialogs for one call and for several share: the choices that saving offers, and its preview.

import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, Remark } from '../ui/fields.tsx';
import { TextInput } from '../ui/inputs.tsx';
import { isEnter, isModEnter } from '../ui/keys.ts';
import { errorText } from '../ui/toast.tsx';
import { visible, visibleLine } from '../ui/visible.ts';
import type { Saving } from './use-saving.ts';

const MAX_PREVIEW_LENGTH = 20_000;
const GENERATED = /\b(?:equals|contains): .*(?:[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-|\d{4}-\d\d-\d\dT\d\d:)/i;
const HEADING = 'text-sm font-medium text-muted';
const YAML = 'mt-1 rounded-md px-2.5 py-2 font-mono text-sm wrap-anywhere whitespace-pre-wrap';

const Code = ({ children }: { children: string }): ReactNode => (
  <code className="text-sm">{visibleLine(children)}</code>
);

/** A box is checked unless its id is in the list. */
const toggled = (list: string[], id: string, isChecked: boolean): string[] =>
  isChecked ? list.filter((each) => each !== id) : [...list, id];

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={title} className="flex flex-col gap-1 wrap-anywhere">
      <h3 className={HEADING}>{title}</h3>
      {children}
    </div>
  );
}

function Choices({ saving: { shown, choices, choose } }: { saving: Saving }): ReactNode {
  const { captures = [], secrets = [], suspects = [], outdated = [], sameAs } = shown ?? {};
  const { literal, harmless } = choices;
  return (
    <>
      {sameAs !== undefined && (
        <Checkbox checked={choices.isNew ?? !shown?.isKnown} onChange={(isNew) => choose({ isNew })}>
          <span className="wrap-anywhere">Save as a new call, not in “{visibleLine(sameAs)}”</span>
        </Checkbox>
      )}
      {outdated.length > 0 && (
        <Group title="Replaces what the saved call expects">
          <pre className={`${YAML} bg-bad/5 line-through`}>
            {visible(outdated.join('\n').slice(0, MAX_PREVIEW_LENGTH))}
          </pre>
        </Group>
      )}
      {GENERATED.test(shown?.yaml ?? '') && (
        <Remark severity="warning">
          An expected value has a UUID or a time in it, which may be another on a fresh server.
        </Remark>
      )}
      {captures.length > 0 && (
        <Group title="Captured from earlier results">
          {captures.map(({ id, key, from, value }) => (
            <Checkbox
              key={id}
              checked={!literal.includes(id)}
              onChange={(isOn) => choose({ literal: toggled(literal, id, isOn) })}
            >
              <span>
                <Code>{key}</Code>, from <Code>{from}</Code>{' '}
                <span className="text-muted">
                  (here <Code>{value}</Code>)
                </span>
              </span>
            </Checkbox>
          ))}
        </Group>
      )}
      {secrets.length + suspects.length > 0 && (
        <Group title="Kept out of the file">
          {secrets.map((variable) => (
            <p key={variable}>
              A secret from the server's settings, as <Code>{`\${env:${variable}}`}</Code>
            </p>
          ))}
          {suspects.map(({ key, variable }) => (
            <Checkbox
              key={variable}
              checked={!harmless.includes(variable)}
              onChange={(isOn) => choose({ harmless: toggled(harmless, variable, isOn) })}
            >
              <span>
                <Code>{key}</Code>, as <Code>{`\${env:${variable}}`}</Code>
              </span>
            </Checkbox>
          ))}
        </Group>
      )}
    </>
  );
}

/** Two cells of a grid. */
export function FileField({ saving: { choices, choose } }: { saving: Saving }): ReactNode {
  return (
    <>
      <label htmlFor="test-file">File</label>
      <TextInput
        id="test-file"
        mono
        value={choices.path}
        onChange={({ target }) => choose({ path: target.value })}
      />
    </>
  );
}

interface SaveFrameProps {
  title: string;
  description: string;
  /** The words on the button. */
  action: string;
  saving: Saving;
  problem?: string;
  /** The left half. */
  source: ReactNode;
  /** The settings above the choices. */
  children: ReactNode;
  onClose: () => void;
}

export function SaveFrame({
  action,
  saving,
  problem: given,
  source,
  children,
  ...dialog
}: SaveFrameProps): ReactNode {
  const { shown, save, error } = saving;
  const problem = given ?? (error && errorText(error));
  return (
    <Dialog
      {...dialog}
      size="lg"
      flush
      footer={
        <>
          <p role="alert" className="mr-auto line-clamp-3 min-w-0 text-sm wrap-anywhere text-bad">
            {problem && visible(problem)}
          </p>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button variant="primary" disabled={!save} onClick={save}>
            {action}
          </Button>
        </>
      }
    >
      <div
        role="presentation"
        className="grid h-130 min-h-0 grid-cols-2 grid-rows-1"
        onKeyDown={(event) => {
          const isInLine =
            event.target instanceof HTMLInputElement && event.target.closest('[data-settings]');
          if (isInLine ? isEnter(event) : isModEnter(event)) save?.();
        }}
      >
        {source}
        <div data-settings className="flex min-w-0 flex-col gap-3 overflow-y-auto p-4">
          {children}
          <Choices saving={saving} />
          {shown && (
            <div className={problem ? 'hidden' : undefined}>
              <h3 className={`${HEADING} wrap-anywhere`}>Adds to {shown.path}</h3>
              <pre className={`${YAML} bg-panel`}>
                {visible(shown.yaml.slice(0, MAX_PREVIEW_LENGTH)) ||
                  'Nothing. The file already has all of this.'}
                {shown.yaml.length > MAX_PREVIEW_LENGTH && '…'}
              </pre>
            </div>
          )}
        </div>
      </div>
    </Dialog>
  );
}
