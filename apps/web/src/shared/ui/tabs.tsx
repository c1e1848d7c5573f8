import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';

export interface Tab<T extends string> {
  value: T;
  label: string;
  count?: number;
  /** Colours the count. */
  tone?: 'warn' | 'bad';
}

const COUNT_TONES = { plain: 'text-muted', warn: 'text-warn', bad: 'text-bad' };

interface TabsProps<T extends string> {
  label: string;
  tabs: readonly Tab<T>[];
  value: T;
  onChange: (value: T) => void;
  /** These stand in the bar, before and after the tabs. */
  leading?: ReactNode;
  actions?: ReactNode;
  /** A page's own bar: taller, and a landmark. */
  isHeader?: boolean;
  /** The panel of the chosen tab: a column that fills the space under the bar. */
  children: ReactNode;
}

/** A bar of tabs over its panel. Fills its parent. */
export function Tabs<T extends string>(props: TabsProps<T>): ReactNode {
  const { label, tabs, value, onChange, leading, actions, isHeader = false, children } = props;
  const [Bar, Body] = isHeader ? (['header', 'main'] as const) : (['div', 'div'] as const);
  return (
    <Radix.Root
      value={value}
      onValueChange={(chosen) => onChange(tabs.find((tab) => tab.value === chosen)?.value ?? value)}
      className="flex h-full min-h-0 min-w-0 flex-1 flex-col"
    >
      <Bar
        className={`flex shrink-0 items-center gap-1 border-b px-1.5 ${isHeader ? 'relative flex-wrap gap-y-0 bg-panel pr-17 *:h-9.75' : 'h-9'}`}
      >
        {leading}
        <Radix.List
          aria-label={label}
          className="flex min-w-0 self-stretch overflow-x-auto [scrollbar-width:none]"
        >
          {tabs.map((tab) => (
            <Radix.Trigger
              key={tab.value}
              value={tab.value}
              className="relative flex shrink-0 cursor-pointer items-center gap-1.5 rounded-md px-2 font-medium text-muted -outline-offset-4 after:absolute after:inset-x-2 after:bottom-0 after:h-0.5 after:rounded-t hover:text-ink aria-selected:text-ink aria-selected:after:bg-accent"
            >
              {tab.label}{' '}
              {tab.count !== undefined && (
                <span className={`text-xs tabular-nums ${COUNT_TONES[tab.tone ?? 'plain']}`}>
                  {tab.count.toLocaleString('en')}
                </span>
              )}
            </Radix.Trigger>
          ))}
        </Radix.List>
        <div
          className={`ml-auto flex shrink-0 items-center gap-0.5 ${isHeader ? 'absolute top-0 right-1.5' : ''}`}
        >
          {actions}
        </div>
      </Bar>
      <Body className="flex min-h-0 flex-1 flex-col">
        <Radix.Content value={value} tabIndex={-1} className="flex min-h-0 flex-1 flex-col outline-none">
          {children}
        </Radix.Content>
      </Body>
    </Radix.Root>
  );
}
