import type { ServerView } from '@inspector/api/views';
import { type Field, quoteValue, readTerms } from '@inspector/events/filter/terms';
import { LOG_LEVELS } from '@inspector/protocol/constants';
import { offered } from '@inspector/protocol/handshake';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { perform } from '../../shared/api/client.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Notice } from '../../shared/ui/finding-list.tsx';
import type { MenuItem } from '../../shared/ui/menu-popup.tsx';
import { Menu } from '../../shared/ui/menu.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';
import { Toolbar } from '../../shared/viewers/toolbar.tsx';

interface ChooserProps {
  label: string;
  text: string;
  title?: string;
  items: MenuItem[];
}

function Chooser({ label, text, title, items }: ChooserProps): ReactNode {
  return (
    <Menu
      align="start"
      items={items}
      trigger={
        <Button variant="ghost" size="sm" aria-label={`${label}: ${text}`} title={title}>
          <span className="max-w-32 truncate">{text}</span>
          <ChevronDown aria-hidden size={12} />
        </Button>
      }
    />
  );
}

interface Filtering {
  filter: string;
  onFilter: (filter: string) => void;
}

interface TermProps extends Filtering {
  field: Field;
  values: readonly string[];
  labelOf: (value: string) => string;
}

/** Writes one term into the filter, so that the box stays the only truth. */
function TermChooser({ field, values, labelOf, filter, onFilter }: TermProps): ReactNode {
  const term = readTerms(filter).find((each) => each.field === field && !each.negated);
  const choose = (value: string | undefined): void => {
    const others = term ? [filter.slice(0, term.start), filter.slice(term.end)] : [filter];
    const added = value === undefined ? '' : `${field}:${quoteValue(value)}`;
    onFilter([...others.map((text) => text.trim()), added].filter(Boolean).join(' '));
  };
  const textOf = (value: string | undefined): string =>
    value === undefined ? `All ${field}s` : labelOf(value);
  return (
    <Chooser
      label={`Filter by ${field}`}
      text={textOf(term?.value)}
      items={[undefined, ...values].map((value) => ({
        label: textOf(value),
        checked: value === term?.value,
        onSelect: () => choose(value),
      }))}
    />
  );
}

function ServerLevel({ server: { id, handshake, logging } }: { server: ServerView }): ReactNode {
  const isModern = handshake?.era === 'modern';
  const current = logging.level ?? (isModern ? 'off' : 'its default');
  return (
    <Chooser
      label="Server log level"
      text={`Server: ${current}`}
      title={`The lowest level that the server is asked to send, ${isModern ? 'in the _meta of each request' : 'with logging/setLevel'}`}
      items={[...LOG_LEVELS, ...(isModern ? ['off' as const] : [])].map((level) => ({
        label: level,
        checked: level === current,
        onSelect: () => perform('logs.setLevel', { server: id, level }),
      }))}
    />
  );
}

/** What is shown of the logs, and what the server is asked for. */
export default function LogControls({ server, ...filtering }: Filtering & { server: ServerView }): ReactNode {
  const { handshake, logging, loggers } = server;
  return (
    <>
      <Toolbar>
        <TermChooser
          {...filtering}
          field="level"
          values={LOG_LEVELS.slice(1)}
          labelOf={(level) => `${level} and up`}
        />
        {loggers.length > 0 && (
          <TermChooser {...filtering} field="logger" values={loggers} labelOf={visibleLine} />
        )}
        <span className="flex-1" />
        {handshake && <ServerLevel server={server} />}
      </Toolbar>
      {handshake && !offered(handshake, 'logging') && (
        <Notice severity="info">The server does not declare the logging capability.</Notice>
      )}
      {logging.error !== undefined && (
        <Notice severity="error">
          <p className="line-clamp-3">The server did not accept this level: {visible(logging.error)}</p>
        </Notice>
      )}
    </>
  );
}
