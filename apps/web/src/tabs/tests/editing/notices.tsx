import type { ServerView } from '@inspector/api/views';
import { type ReactNode, useState } from 'react';
import { call } from '../../../shared/api/client.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { Notice } from '../../../shared/ui/finding-list.tsx';
import { isEnter } from '../../../shared/ui/keys.ts';
import { TextInput } from '../../../shared/ui/inputs.tsx';
import { showError } from '../../../shared/ui/toast.tsx';
import { DiffView } from '../../../shared/viewers/diff-view.tsx';
import type { Merged } from './merge.ts';
import type { TestsFileModel } from './use-tests-file.ts';

export function ConflictNotice({ model, conflict }: { model: TestsFileModel; conflict: Merged }): ReactNode {
  const [isComparing, setComparing] = useState(false);
  const isDeleted = model.file?.text === undefined;
  return (
    <Notice
      severity="warning"
      actions={
        <>
          <Button size="sm" onClick={() => setComparing(true)}>
            Compare
          </Button>
          <Button size="sm" onClick={() => model.resolve('theirs')}>
            {isDeleted ? 'Drop my edits' : "Use the file's lines"}
          </Button>
          <Button size="sm" onClick={() => model.resolve('mine')}>
            Use my lines
          </Button>
        </>
      }
    >
      <p role="alert">
        The file has{' '}
        {isDeleted ? 'been deleted since your edits began' : 'changed on disk, in lines that you edited too'}.
      </p>
      {isComparing && (
        <Dialog title="The lines that conflict" size="lg" flush onClose={() => setComparing(false)}>
          <DiffView
            before={conflict.theirs}
            after={conflict.mine}
            beforeLabel="On disk"
            afterLabel="Your edits"
          />
        </Dialog>
      )}
    </Notice>
  );
}

interface VariablesProps {
  server: ServerView;
  names: string[];
  onClose: () => void;
}

export function VariablesDialog({ server, names, onClose }: VariablesProps): ReactNode {
  const [values, setValues] = useState<Record<string, string>>({});
  const give = (): void => void call('tests.supply', { server: server.id, values }).then(onClose, showError);
  return (
    <Dialog
      title="Variables"
      description="The values are kept in memory until Inspector exits. They are not written to disk."
      size="sm"
      onClose={onClose}
      footer={
        <Button variant="primary" onClick={give}>
          Use these values
        </Button>
      }
    >
      {names.map((name) => (
        <label key={name} className="mt-2 flex flex-col gap-1 font-mono text-sm">
          {name}
          <TextInput
            mono
            type="password"
            onChange={({ target }) => setValues({ ...values, [name]: target.value })}
            onKeyDown={(event) => isEnter(event) && give()}
          />
        </label>
      ))}
    </Dialog>
  );
}
