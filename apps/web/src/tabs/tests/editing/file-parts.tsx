// What both views of a tests file have: its editor, its errors, and the notices above them.

import type { LineError, TestsOutline } from '@inspector/api/tests';
import type { ServerView } from '@inspector/api/views';
import { Undo2, Variable, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FailureView } from '../../../shared/server/failure-view.tsx';
import { Button, IconButton } from '../../../shared/ui/button.tsx';
import { Notice } from '../../../shared/ui/finding-list.tsx';
import { OmittedNotice } from '../../../shared/ui/omitted-notice.tsx';
import { useShortcut } from '../../../shared/ui/shortcuts.ts';
import { errorText } from '../../../shared/ui/toast.tsx';
import { visible } from '../../../shared/ui/visible.ts';
import { LineLink } from './failure.tsx';
import { ConflictNotice, VariablesDialog } from './notices.tsx';
import { type TestsFileModel, useOutline } from './use-tests-file.ts';
import { YamlEditor } from './yaml-editor.tsx';

const MAX_ERRORS = 50;

export interface Editing {
  server: ServerView;
  /** As it was typed. */
  path: string;
  model: TestsFileModel;
  outline: TestsOutline | undefined;
  reveal: { line: number } | undefined;
  onReveal: (line: number) => void;
  /** Shows the error, if it fails. */
  act: (work: Promise<unknown>) => void;
  actionError: string | undefined;
  dismissError: () => void;
  isAsking: boolean;
  /** Opens or closes the dialog for variables. */
  setAsking: (isAsking: boolean) => void;
}

export function useEditing(server: ServerView, path: string, model: TestsFileModel): Editing {
  const { outline, refresh } = useOutline(server, model.text ?? '');
  const [reveal, setReveal] = useState<{ line: number }>();
  const [actionError, setActionError] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const [replacements, setReplacements] = useState(model.replacements);
  if (replacements !== model.replacements) {
    // Both were about the text that has been replaced.
    setReplacements(model.replacements);
    setActionError(undefined);
    setReveal(undefined);
  }
  const act = (work: Promise<unknown>): void => {
    setActionError(undefined);
    work.catch((error: unknown) => setActionError(errorText(error)));
  };
  useShortcut('saveFile', () => act(model.save()));
  return {
    server,
    path,
    model,
    outline: model.text === undefined ? undefined : outline,
    reveal,
    onReveal: (line) => setReveal({ line }),
    act,
    actionError,
    dismissError: () => setActionError(undefined),
    isAsking,
    setAsking(isOpen) {
      setAsking(isOpen);
      if (!isOpen) refresh();
    },
  };
}

export function FileNotices({ editing }: { editing: Editing }): ReactNode {
  const { server, model, outline, actionError, dismissError, isAsking, setAsking } = editing;
  const { variables = [] } = outline ?? {};
  const unset = variables.filter(({ isSet }) => !isSet).map(({ name }) => name);
  return (
    <>
      {model.conflict && <ConflictNotice model={model} conflict={model.conflict} />}
      <OmittedNotice storedKey={model.key} />
      <div className="max-h-1/2 shrink-0 overflow-y-auto border-b empty:hidden">
        <FailureView server={server} />
      </div>
      {unset.length > 0 && (
        <Notice
          severity="warning"
          actions={
            <Button size="sm" onClick={() => setAsking(true)}>
              Enter values
            </Button>
          }
        >
          Not set: <code className="text-sm">{unset.join(', ')}</code>
        </Notice>
      )}
      {actionError !== undefined && (
        <Notice severity="error" actions={<IconButton label="Dismiss" icon={X} onClick={dismissError} />}>
          <p role="alert">{visible(actionError)}</p>
        </Notice>
      )}
      {isAsking && (
        <VariablesDialog
          server={server}
          names={variables.map(({ name }) => name)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function FileErrors({ editing: { outline, onReveal } }: { editing: Editing }): ReactNode {
  return outline?.errors.slice(0, MAX_ERRORS).map(({ line, message }, index) => (
    <Notice key={index} severity="error">
      <LineLink line={line} onReveal={onReveal} /> {visible(message)}
    </Notice>
  ));
}

export function FileEditor({ editing, marks }: { editing: Editing; marks: readonly LineError[] }): ReactNode {
  const { model, outline, reveal, act, setAsking } = editing;
  const { variables = [] } = outline ?? {};
  return (
    <>
      <div className="flex h-9 shrink-0 items-center gap-1 border-b pr-1.5 pl-3">
        <p className="mr-auto truncate text-sm text-muted">
          {model.isEdited ? 'Not saved' : model.text === undefined ? 'No file yet' : 'Saved'}
        </p>
        {variables.length > 0 && (
          <IconButton label="Variables" icon={Variable} onClick={() => setAsking(true)} />
        )}
        {model.undo && (
          <Button size="sm" variant="ghost" icon={Undo2} onClick={model.undo}>
            Undo
          </Button>
        )}
        <Button size="sm" variant="ghost" disabled={!model.isEdited} onClick={model.discard}>
          Revert
        </Button>
        <Button size="sm" disabled={!model.isEdited} onClick={() => act(model.save())}>
          Save
        </Button>
      </div>
      <YamlEditor
        key={model.replacements}
        value={model.text ?? ''}
        onChange={model.edit}
        marks={marks}
        reveal={reveal}
      />
    </>
  );
}
