import { type ExportFormat, MASKED_HEADER } from '@inspector/api/recordings';
import type { ServerView } from '@inspector/api/views';
import { plural } from '@inspector/display/format';
import type { View } from '@inspector/events/row';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { call, fetchExport } from '../../shared/api/client.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { download } from '../../shared/ui/download.ts';
import { Checkbox, Remark } from '../../shared/ui/fields.tsx';
import { errorText, showSuccess } from '../../shared/ui/toast.tsx';

const EXTENSIONS = { recording: 'jsonl', har: 'har' };

interface ExportDialogProps {
  server: ServerView;
  view: View;
  filter: string;
  onClose: () => void;
}

export function ExportDialog({ server, view, filter: typed, onClose }: ExportDialogProps): ReactNode {
  const [isPart, setPart] = useState(true);
  const filter = isPart ? typed.trim() : '';
  const { mutate, error, isPending } = useMutation({
    mutationFn: async (format: ExportFormat | 'spans') => {
      if (format === 'spans') {
        const { count } = await call('trace.sendSpans', { server: server.id, filter });
        return showSuccess(`Sent ${plural(count, 'span')}.`);
      }
      const response = await fetchExport(server.id, { format, view, filter });
      download(`${server.name}.${EXTENSIONS[format]}`, await response.blob());
      return showSuccess(`Saved. Masked: ${response.headers.get(MASKED_HEADER) || 'nothing'}.`);
    },
    onSuccess: onClose,
  });
  const footer = (
    <>
      <Button
        className="mr-auto"
        disabled={isPending || (filter !== '' && view !== 'protocol')}
        title="To the collector that OTEL_EXPORTER_OTLP_ENDPOINT names, without arguments or results"
        onClick={() => mutate('spans')}
      >
        Send as spans
      </Button>
      <Button disabled={isPending} onClick={() => mutate('har')}>
        Save as HAR
      </Button>
      <Button data-autofocus variant="primary" disabled={isPending} onClick={() => mutate('recording')}>
        Save as a recording
      </Button>
    </>
  );
  return (
    <Dialog title="Export the traffic" onClose={onClose} footer={footer}>
      <div className="flex flex-col gap-2">
        {typed.trim() !== '' && (
          <Checkbox checked={isPart} onChange={setPart}>
            <span className="min-w-0 wrap-anywhere">
              Only the rows of <code className="text-sm">{typed}</code>
            </span>
          </Checkbox>
        )}
        <Remark severity="info">
          The file holds arguments and results. Secrets are masked, and so are values whose name or format
          looks like a secret.
        </Remark>
        {error && <Remark severity="error">{errorText(error)}</Remark>}
      </div>
    </Dialog>
  );
}
