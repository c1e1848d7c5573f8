import type { ServerView } from '@inspector/api/views';
import { useQuery } from '@tanstack/react-query';
import { Ear } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { call } from '../../shared/api/client.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Remark, Section } from '../../shared/ui/fields.tsx';
import { errorText } from '../../shared/ui/toast.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { HostSelect, Step, useChosenHost } from './host-steps.tsx';

function TapDialog({ server, onClose }: { server: ServerView; onClose: () => void }): ReactNode {
  const host = useChosenHost();
  const { data, error } = useQuery({
    queryKey: ['tap', server.id, host, server.name, server.config],
    queryFn: () => call('export.tapConfig', { server: server.id, host }),
    gcTime: 0,
    placeholderData: (previous) => previous,
  });
  return (
    <Dialog
      title={`Tap ${visibleLine(server.name)}`}
      description="The traffic between the host and the server then appears in the server list. Inspector never edits a host's file."
      onClose={onClose}
    >
      <div className="flex flex-col gap-2.5">
        <HostSelect />
        {error && <Remark severity="error">{errorText(error)}</Remark>}
        {data && (
          <ol className="flex flex-col gap-2.5">
            {data.command && (
              <Step label="Command" text={data.command}>
                Keep this running in a terminal.
              </Step>
            )}
            <Step label="Config" text={data.text}>
              Put this entry in <code className="text-sm">{data.file}</code>, and restart the host.
            </Step>
          </ol>
        )}
        {data?.notes.map((note) => (
          <Remark key={note} severity="info">
            {note}
          </Remark>
        ))}
      </div>
    </Dialog>
  );
}

export function TapSection({ server }: { server: ServerView }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Section title="Tap">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
        <p className="text-sm text-muted">See what Claude, Cursor or VS Code sends to this server, live.</p>
        <Button size="sm" icon={Ear} onClick={() => setOpen(true)}>
          Config for a host…
        </Button>
      </div>
      {isOpen && <TapDialog server={server} onClose={() => setOpen(false)} />}
    </Section>
  );
}
