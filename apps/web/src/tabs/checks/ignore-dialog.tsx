import { type CheckFinding, IGNORE_FILE } from '@inspector/api/checks';
import type { ServerView } from '@inspector/api/views';
import { type Group, toolsIn } from '@inspector/display/check-groups';
import { plural } from '@inspector/display/format';
import { listNames } from '@inspector/display/suggest';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { call } from '../../shared/api/client.ts';
import { useCall } from '../../shared/api/query.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Checkbox, Field, Remark } from '../../shared/ui/fields.tsx';
import { TextInput } from '../../shared/ui/inputs.tsx';
import { errorText, showSuccess } from '../../shared/ui/toast.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';

interface IgnoreDialogProps {
  server: ServerView;
  group: Group<CheckFinding>;
  onClose: () => void;
}

export function IgnoreDialog({ server, group, onClose }: IgnoreDialogProps): ReactNode {
  const [{ rule }] = group;
  // An ignore can name only a tool, and one with an empty name cannot be named.
  const tools = group.every(({ kind, name }) => kind === 'tools' && name?.trim()) ? toolsIn(group) : [];
  const form = useId();
  const [reason, setReason] = useState('');
  const [isForAll, setForAll] = useState(tools.length === 0);
  // Only a config file gives the server the same name here and in CI.
  const [isForThisServer, setForThisServer] = useState(server.source === 'config');
  const path = useCall('ignores.path', { server: server.id }, server.revisions.ignores).data ?? IGNORE_FILE;
  const saving = useMutation({
    mutationFn: () =>
      call('ignores.add', {
        server: server.id,
        rule,
        tools: isForAll ? undefined : tools,
        isForThisServer,
        reason,
      }),
    onSuccess() {
      showSuccess(`Ignored ${rule} in ${visibleLine(path)}`);
      onClose();
    },
  });
  const canSave = reason.trim() !== '' && !saving.isPending;
  const names = visibleLine(listNames(tools.map((name) => name.slice(0, 100))));
  const which = tools.length === 1 ? 'the tool' : `${plural(tools.length, 'tool')}:`;
  return (
    <Dialog
      title={`Ignore ${rule}`}
      description={`Here and in --check, this rule will no longer count in ${isForAll ? 'the whole server' : `${which} ${names}`}, for any host.`}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" form={form} variant="primary" disabled={!canSave}>
            Ignore
          </Button>
        </>
      }
    >
      <form
        id={form}
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          if (canSave) saving.mutate();
        }}
      >
        <Field label="Reason">
          {(id) => (
            <TextInput
              id={id}
              required
              placeholder="Why is this acceptable?"
              value={reason}
              onChange={({ target }) => setReason(target.value)}
            />
          )}
        </Field>
        {tools.length > 0 && (
          <Checkbox checked={isForAll} onChange={setForAll}>
            In every tool, also those added later
          </Checkbox>
        )}
        {(server.source === 'config' || server.source === 'catalog') && (
          <Checkbox checked={isForThisServer} onChange={setForThisServer}>
            Only in the server {visibleLine(server.name)}
          </Checkbox>
        )}
        <p className="text-sm wrap-anywhere text-muted">
          It is written to <code>{visibleLine(path)}</code>. Commit that file.
        </p>
        {saving.error && <Remark severity="error">{errorText(saving.error)}</Remark>}
      </form>
    </Dialog>
  );
}
