import type { ServerView } from '@inspector/api/views';
import { search } from '@inspector/display/items';
import { KINDS } from '@inspector/display/kinds';
import { LIST_KINDS } from '@inspector/protocol/constants';
import { useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { fetchItems } from '../shared/api/lists.ts';
import { useWorkspace } from '../shared/api/workspace.ts';
import { goTo, type TabId } from '../shared/navigation/selection.ts';
import type { Tab } from '../shared/navigation/tab.ts';
import { Modal } from '../shared/ui/dialog.tsx';
import { Kbd } from '../shared/ui/labels.tsx';
import { Listbox, useListbox } from '../shared/ui/listbox.tsx';
import { errorText } from '../shared/ui/toast.tsx';
import { visibleLine } from '../shared/ui/visible.ts';
import { actionsOf, type Command } from './commands.ts';

const ROW_HEIGHT = 32;
const SHOWN_ROWS = 12;
const MAX_LINE_LENGTH = 200;

const line = (text: string): string => visibleLine(text.slice(0, MAX_LINE_LENGTH));

async function itemCommands(server: ServerView, isCurrent: boolean): Promise<Command[]> {
  return (await fetchItems(server, LIST_KINDS)).map(({ kind, id, name, key, title, description }) => ({
    name,
    key,
    title,
    description,
    kind: isCurrent ? KINDS[kind].noun : `${KINDS[kind].noun} of ${server.name}`,
    perform: () => goTo({ server: server.id, tab: KINDS[kind].tab, item: id }),
  }));
}

interface PaletteProps {
  server: ServerView | undefined;
  tabs: Tab<TabId>[];
  onClose: () => void;
}

/** As they were when the palette opened, so that nothing moves under the cursor. */
function useCommands({ server, tabs }: Omit<PaletteProps, 'onClose'>): {
  commands: Command[];
  remark: string;
} {
  const { servers } = useWorkspace();
  const [fixed] = useState((): Command[] => [
    ...actionsOf(server, tabs),
    ...servers.map(({ id, name }) => ({ name, kind: 'server', perform: () => goTo({ server: id }) })),
  ]);
  const { data: items, error } = useQuery({
    queryKey: ['palette'],
    queryFn: async () => {
      const ordered = servers.toSorted((a, b) => Number(b === server) - Number(a === server));
      return (await Promise.all(ordered.map((each) => itemCommands(each, each === server)))).flat();
    },
    gcTime: 0,
  });
  const commands = useMemo(() => [...fixed, ...(items ?? [])], [fixed, items]);
  return { commands, remark: error ? errorText(error) : items ? 'Nothing matches.' : 'Loading…' };
}

/** Part of the first load: keys typed while it loaded would land in the form. */
export function Palette({ onClose, ...place }: PaletteProps): ReactNode {
  const { commands, remark } = useCommands(place);
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const matches = useMemo(() => search(commands, query), [commands, query]);
  const count = matches.length;

  const list = useListbox({
    items: matches,
    active,
    wraps: true,
    onMove: (_command, index) => setActive(index),
    onChoose(command) {
      onClose();
      command.perform();
    },
  });

  return (
    <Modal label="Go to anything" onClose={onClose} closesOutside>
      <div className="flex h-11 shrink-0 items-center gap-2.5 border-b px-3.5">
        <Search aria-hidden size={15} className="text-muted" />
        <input
          role="combobox"
          aria-label="Search"
          aria-expanded={count > 0}
          aria-controls={list.id}
          aria-activedescendant={list.activeId}
          placeholder="A server, tool, resource, prompt or action"
          autoComplete="off"
          spellCheck={false}
          value={query}
          onChange={(event) => {
            setQuery(event.target.value);
            setActive(0);
          }}
          onKeyDown={list.onKeyDown}
          className="h-full flex-1 text-lg outline-none placeholder:text-muted"
        />
      </div>
      {count > 0 ? (
        <Listbox
          list={list}
          label="Matches"
          rowHeight={ROW_HEIGHT}
          query={query}
          style={{ height: Math.min(count, SHOWN_ROWS) * ROW_HEIGHT }}
          className="my-1.5"
        >
          {({ name, kind, description = '', keys }) => (
            <>
              <span className={`max-w-2/3 shrink-0 truncate ${kind === 'action' ? '' : 'font-mono text-sm'}`}>
                {line(name)}
              </span>{' '}
              <span className="mx-2.5 min-w-0 flex-1 truncate text-sm text-muted">{line(description)}</span>{' '}
              {keys ? (
                <Kbd keys={keys} />
              ) : (
                <span className="max-w-40 shrink-0 truncate text-sm text-muted">{line(kind)}</span>
              )}
            </>
          )}
        </Listbox>
      ) : (
        <p role="status" className="px-3.5 py-3 text-muted">
          {remark}
        </p>
      )}
    </Modal>
  );
}
