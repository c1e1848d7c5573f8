import type { ServerView, WorkspaceView } from '@inspector/api/views';
import { parseJson, textAt } from '@inspector/json/text';
import { maskedNames } from '@inspector/secrets/masks';
import { loadTokenShapes, scrubJson } from '@inspector/secrets/typed';
import { mayHoldToken } from '@inspector/secrets/values';
import { SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { call } from '../api/client.ts';
import { fetchItems } from '../api/lists.ts';
import { useWorkspace } from '../api/workspace.ts';
import { IconButton } from '../ui/button.tsx';
import { copyText } from '../ui/copy-button.tsx';
import { Menu } from '../ui/menu.tsx';
import { showError, showSuccess } from '../ui/toast.tsx';
import { visibleLine } from '../ui/visible.ts';
import { type Call, curlCommand } from './call-commands.ts';

async function toolOf(server: ServerView, { method, params = '{}' }: Call): Promise<unknown> {
  if (method !== 'tools/call') return undefined;
  const name = parseJson(textAt(params, ['name']) ?? '');
  return (await fetchItems(server, ['tools'])).find(({ key }) => key === name)?.value;
}

async function copy(
  form: 'cli' | 'curl',
  server: ServerView,
  { method, params }: Call,
  workspace: WorkspaceView,
): Promise<void> {
  if (mayHoldToken(params ?? '')) await loadTokenShapes();
  const scrubbed = { method, params: params && scrubJson(params).text };
  const { command, notes } =
    form === 'cli'
      ? await call('export.cliCommand', { server: server.id, ...scrubbed })
      : {
          command: curlCommand(server, scrubbed, workspace.platform, await toolOf(server, scrubbed)),
          notes: [],
        };
  await copyText(command);
  const masks = maskedNames(command).map((name) => `[masked:${name}]`);
  const copied =
    masks.length === 0
      ? 'Copied.'
      : `Copied without secrets. Replace ${masks.join(', ')} with the real value.`;
  // This kind stays until it is dismissed.
  if (notes.length > 0) showError(visibleLine([copied, ...notes].join(' ')));
  else showSuccess(copied);
}

export function CopyCallMenu({ server, ...request }: Call & { server: ServerView }): ReactNode {
  const workspace = useWorkspace();
  const isHttp = server.handshake?.transport === 'http';
  return (
    <Menu
      trigger={<IconButton label="Copy as a command" icon={SquareTerminal} />}
      items={[
        {
          label: 'Copy as CLI',
          onSelect: () => void copy('cli', server, request, workspace).catch(showError),
        },
        {
          label: 'Copy as curl',
          disabled: !isHttp,
          hint: isHttp ? undefined : 'Streamable HTTP only',
          onSelect: () => void copy('curl', server, request, workspace).catch(showError),
        },
      ]}
    />
  );
}
