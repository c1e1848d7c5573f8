import type { ServerView } from '@inspector/api/views';
import { namedValues } from '@inspector/config/server';
import { KINDS } from '@inspector/display/kinds';
import { listNames } from '@inspector/display/suggest';
import { kindAt, textAt, unquote } from '@inspector/json/text';
import { LIST_KINDS } from '@inspector/protocol/constants';
import { draftFrom } from '@inspector/schema/draft';
import { Plus } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useWorkspace } from '../api/workspace.ts';
import { goTo } from '../navigation/selection.ts';
import { act, lacksValues } from '../server/actions.ts';
import { StatusDot } from '../ui/labels.tsx';
import type { MenuItem } from '../ui/menu-popup.tsx';
import { Menu } from '../ui/menu.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { replaceStored, writeStored } from '../ui/stored.ts';
import { showError } from '../ui/toast.tsx';
import { visibleLine } from '../ui/visible.ts';
import { adopt, memoryKey } from './memory.ts';

const ServerDialog = onDemand(async () => (await import('../settings/server-dialog.tsx')).ServerDialog);

interface RunAgainProps {
  /** The tap or the recording. */
  server: ServerView;
  method: string;
  /** The exact text. */
  params: string;
  trigger: ComponentProps<typeof Menu>['trigger'];
}

/** Fills in the form and sends nothing: the call was a model's, and may be one to change first. */
function openOn(target: ServerView, method: string, params: string): void {
  const kind = LIST_KINDS.find((each) => KINDS[each].method === method);
  const named = textAt(params, [kind === 'resources' ? 'uri' : 'name']);
  if (!kind || named === undefined || kindAt(named) !== 'string')
    return showError('This request does not name a tool, resource or prompt.');
  const id = unquote(named);
  for (const topic of ['draft', 'meta', 'task'] as const) adopt(topic, target, { kind, id });
  replaceStored(memoryKey('draft', target, { kind, id }), draftFrom(textAt(params, ['arguments']) ?? '{}'));
  replaceStored(memoryKey('meta', target, { kind, id }), textAt(params, ['_meta']));
  writeStored(
    memoryKey('task', target, { kind, id }),
    textAt(params, ['task']) === undefined ? undefined : true,
  );
  goTo({ server: target.id, tab: KINDS[kind].tab, item: id });
}

/** What the observed server was given, and `target` is not. */
function missingNames({ observed }: ServerView, target?: ServerView): string[] {
  const own = new Set(
    Object.keys(target ? namedValues(target.config) : {}).map((name) => name.toLowerCase()),
  );
  return (observed?.givenNames ?? []).filter((name) => !own.has(name.toLowerCase()));
}

function missingText(server: ServerView, target: ServerView): string | undefined {
  const [first, ...rest] = missingNames(server, target);
  if (first === undefined || (target.config.type === 'stdio' && target.config.inheritEnv)) return undefined;
  return visibleLine(`does not set ${first}${rest.length > 0 ? ` and ${rest.length} more` : ''}`);
}

/** Takes a captured call to the workbench of a connection of our own. */
export function RunAgain({ server, method, params, trigger }: RunAgainProps): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const own = useWorkspace().servers.filter(({ observed }) => !observed);
  const rank = ({ name }: ServerView): number => (name === server.name ? 0 : 1);
  const choices = own
    .toSorted((a, b) => rank(a) - rank(b))
    .map((target): MenuItem => ({
      label: `On ${visibleLine(target.name)}`,
      hint: missingText(server, target),
      mark: (
        <span className="flex w-3.5 justify-center">
          <StatusDot status={target.status} />
        </span>
      ),
      onSelect: () => {
        if (!lacksValues(target)) act(target, 'connect');
        openOn(target, method, params);
      },
    }));
  const adding = { label: 'On a new connection…', icon: Plus, onSelect: () => setAdding(true) };
  const given = missingNames(server);
  const what = server.config.type === 'stdio' ? 'environment variables' : 'headers';
  const note = `These ${what} were set, and their values are not copied: ${listNames(given)}. Add those that the server needs.`;
  return (
    <>
      <Menu trigger={trigger} items={choices.length > 0 ? [...choices, 'separator', adding] : [adding]} />
      {isAdding && (
        <ServerDialog
          like={server}
          note={given.length > 0 ? visibleLine(note) : undefined}
          save={false}
          onAdded={(added) => openOn(added, method, params)}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
