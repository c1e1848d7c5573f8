import { search } from '@inspector/display/items';
import type { ServerView } from '@inspector/api/views';
import type { OfferedTool } from '@inspector/api/chat';
import { useState, type ReactNode } from 'react';
import { Checkbox } from '../../shared/ui/fields.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { TextInput } from '../../shared/ui/inputs.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { configure } from '../../shared/chat/chat-actions.ts';

const MAX_SHOWN = 200;

interface ToolsDialogProps {
  server: ServerView;
  tools: OfferedTool[];
  onClose: () => void;
}

export function ToolsDialog({ server, tools, onClose }: ToolsDialogProps): ReactNode {
  const [query, setQuery] = useState('');
  const matches = search(
    tools.map((each) => ({ ...each, name: each.tool, title: each.serverName })),
    query,
  );
  const set = (
    chosen: readonly OfferedTool[],
    switches: Partial<Pick<OfferedTool, 'isOffered' | 'isAllowed'>>,
  ): void =>
    configure(server, {
      tools: chosen.map(({ server: owner, tool }) => ({ server: owner, tool, ...switches })),
    });
  return (
    <Dialog
      title="Tools for the model"
      description="The tools of all connected servers. A tool is renamed if a provider would reject its name, or if two tools have the same name."
      onClose={onClose}
    >
      <div className="mb-2 flex gap-2">
        <TextInput
          aria-label="Filter by tool or server"
          placeholder="Filter by tool or server"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          className="flex-1"
        />
        <Button onClick={() => set(matches, { isOffered: true })}>Offer these</Button>
        <Button onClick={() => set(matches, { isOffered: false })}>Offer none of them</Button>
      </div>
      <ul>
        {matches.slice(0, MAX_SHOWN).map((each, index) => (
          <li key={index} className="flex h-7 items-center gap-3 text-sm">
            <Checkbox
              checked={each.isOffered}
              disabled={each.withheld !== undefined}
              onChange={(isOffered) => set([each], { isOffered })}
              className="mr-auto min-w-0"
            >
              <span className="truncate">
                <span className="text-muted">{visibleLine(each.serverName)}</span>{' '}
                <code>{visibleLine(each.tool)}</code>
                {each.withheld && <span title={each.withheld}> is not offered: {each.withheld}</span>}
                {each.alias !== each.tool && (
                  <span className="text-warn">
                    {' '}
                    as <code>{each.alias}</code>
                  </span>
                )}
              </span>
            </Checkbox>
            <Checkbox
              checked={each.isAllowed}
              disabled={!each.isOffered}
              onChange={(isAllowed) => set([each], { isAllowed })}
              className="shrink-0 text-muted"
            >
              Without asking
            </Checkbox>
          </li>
        ))}
      </ul>
      {matches.length > MAX_SHOWN && (
        <p className="text-sm text-muted">
          The first {MAX_SHOWN} are shown. The buttons apply to all that match.
        </p>
      )}
    </Dialog>
  );
}
