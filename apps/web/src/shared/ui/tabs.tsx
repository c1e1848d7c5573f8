import { type KeyboardEvent, type ReactNode, useId } from 'react';

export interface TabLabel<T extends string> {
  id: T;
  title: string;
  count?: number;
  tone?: 'warn';
}

interface TabBarProps<T extends string> {
  label: string;
  tabs: readonly TabLabel<T>[];
  value: T;
  onChange: (value: T) => void;
  /** These are in the bar, before and after the tabs. */
  leading?: ReactNode;
  actions?: ReactNode;
  /** A page's own bar: taller, and a landmark. */
  isHeader?: boolean;
  /** The panel of the chosen tab: a column that fills the space under the bar. */
  children: ReactNode;
}

/** The index of the tab that a key leads to. The arrows go round. */
const targetOf = (key: string, index: number, count: number): number | undefined =>
  ({ ArrowLeft: (index + count - 1) % count, ArrowRight: (index + 1) % count, Home: 0, End: count - 1 })[key];

/** A bar of tabs over its panel. Fills its parent. */
export function TabBar<T extends string>(props: TabBarProps<T>): ReactNode {
  const { label, tabs, value, onChange, leading, actions, isHeader = false, children } = props;
  const [Bar, Body] = isHeader ? (['header', 'main'] as const) : (['div', 'div'] as const);
  const id = useId();
  function choose(chosen: T): void {
    if (chosen !== value) onChange(chosen);
  }
  const chosenIndex = tabs.findIndex((tab) => tab.id === value);

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const target = tabs[targetOf(event.key, index, tabs.length) ?? -1];
    if (!target || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    document.getElementById(`${id}-${target.id}`)?.focus();
    choose(target.id);
  }

  return (
    <div className="flex h-full min-h-0 min-w-0 flex-1 flex-col">
      <Bar
        className={`flex shrink-0 items-center gap-1 border-b px-1.5 ${isHeader ? 'relative flex-wrap gap-y-0 bg-panel pr-17 *:h-9.75' : '@container h-9'}`}
      >
        {leading}
        <div
          role="tablist"
          aria-label={label}
          className="flex min-w-0 self-stretch overflow-x-auto [scrollbar-width:none]"
        >
          {tabs.map((tab, index) => (
            <button
              key={tab.id}
              type="button"
              role="tab"
              id={`${id}-${tab.id}`}
              aria-selected={tab.id === value}
              aria-controls={id}
              tabIndex={index === Math.max(0, chosenIndex) ? 0 : -1}
              // A tab has nothing to confirm, so it need not wait for the button to come up.
              onMouseDown={({ button, ctrlKey }) => button === 0 && !ctrlKey && choose(tab.id)}
              onClick={() => choose(tab.id)}
              onKeyDown={(event) => onKeyDown(event, index)}
              className="relative flex shrink-0 cursor-pointer items-center gap-1.5 rounded-md px-2 font-medium @max-xl:gap-1 @max-xl:px-1.5 @max-xl:text-sm text-muted -outline-offset-4 after:absolute after:inset-x-2 after:bottom-0 after:h-0.5 after:rounded-t hover:text-ink aria-selected:text-ink aria-selected:after:bg-accent"
            >
              {tab.title}{' '}
              {tab.count !== undefined && (
                <span className={`text-xs tabular-nums ${tab.tone ? 'text-warn' : 'text-muted'}`}>
                  {tab.count.toLocaleString('en')}
                </span>
              )}
              {tab.tone && tab.count === undefined && (
                <span aria-hidden className="size-1.5 rounded-full bg-warn" />
              )}
            </button>
          ))}
        </div>
        <div
          className={`ml-auto flex shrink-0 items-center gap-0.5 ${isHeader ? 'absolute top-0 right-1.5' : ''}`}
        >
          {actions}
        </div>
      </Bar>
      <Body className="flex min-h-0 flex-1 flex-col">
        <div
          role="tabpanel"
          id={id}
          aria-labelledby={`${id}-${value}`}
          tabIndex={-1}
          className="flex min-h-0 flex-1 flex-col outline-none"
        >
          {children}
        </div>
      </Body>
    </div>
  );
}
