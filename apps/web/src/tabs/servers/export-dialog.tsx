import type { ExportFormat } from '@inspector/api/import';
import type { ServerView } from '@inspector/api/views';
import { CONFIG_HOSTS, hostLabel, hostsNamed, isHostId } from '@inspector/hosts/ids';
import { useQuery } from '@tanstack/react-query';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { call } from '../../shared/api/client.ts';
import { Button } from '../../shared/ui/button.tsx';
import { copyText } from '../../shared/ui/copy-button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Remark } from '../../shared/ui/fields.tsx';
import { Select } from '../../shared/ui/inputs.tsx';
import { isText, useStored, writeStored } from '../../shared/ui/stored.ts';
import { errorText, showError, showSuccess } from '../../shared/ui/toast.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';

const FORMAT_KEY = 'export-format';
const FORMATS: ExportFormat[] = ['command', ...CONFIG_HOSTS];
const labelOf = (format: ExportFormat): string =>
  isHostId(format) ? hostLabel(format) : 'inspector command line';

export function ExportDialog({ server, onClose }: { server: ServerView; onClose: () => void }): ReactNode {
  const [format = 'command' as const] = hostsNamed(useStored(FORMAT_KEY, isText) ?? '', CONFIG_HOSTS);
  const { data, error } = useQuery({
    queryKey: ['export', server.id, format, server.name, server.config],
    queryFn: () => call('export.config', { server: server.id, format }),
    gcTime: 0,
  });
  const copy = async (text: string): Promise<void> => {
    onClose();
    await copyText(text);
    showSuccess('Copied.');
  };
  return (
    <Dialog
      title={`Copy ${visibleLine(server.name)}`}
      onClose={onClose}
      footer={
        <Button
          variant="primary"
          icon={Copy}
          disabled={!data}
          onClick={() => void copy(data?.text ?? '').catch(showError)}
        >
          Copy
        </Button>
      }
    >
      <div className="flex flex-col gap-2.5">
        <div className="flex items-center gap-3">
          <Select
            aria-label="Format"
            value={format}
            onChange={(event) => writeStored(FORMAT_KEY, event.target.value)}
            className="w-52"
          >
            {FORMATS.map((each) => (
              <option key={each} value={each}>
                {labelOf(each)}
              </option>
            ))}
          </Select>
          {data?.file && <span className="truncate text-sm text-muted">for {data.file}</span>}
        </div>
        <pre
          role="group"
          aria-label="Text to copy"
          tabIndex={0}
          className="h-72 overflow-y-auto rounded-md border bg-panel px-3 py-2 text-sm whitespace-pre-wrap wrap-anywhere"
        >
          {visible(data?.text ?? '')}
        </pre>
        {error && <Remark severity="error">{errorText(error)}</Remark>}
        {data?.notes.map((note) => (
          <Remark key={note} severity="info">
            {note}
          </Remark>
        ))}
      </div>
    </Dialog>
  );
}
