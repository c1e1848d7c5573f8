import { InspectorError } from '@inspector/errors/error';
import type { Trace } from '@inspector/trace/trace';
import { formatDuration } from '@inspector/display/format';
import { parseFilter } from '@inspector/events/filter/filter';
import type { Problem } from '@inspector/protocol/finding';
import { OUTCOME_LABELS, wholeCall, type Row } from '@inspector/events/row';
import { previewOf, rowDetail } from '@inspector/workspace/features/trace/windows';
import { findingBlocks, laidOut } from '../blocks.ts';
import { bind, minor, type Bindings } from '../keys.ts';
import { RowFeed } from '../row-feed.ts';
import type { Pane, State } from '../state.ts';
import { Cursor } from '../text/cursor.ts';
import { listed, outcomeTone, SEVERITY_TONES, type Line } from '../text/line.ts';
import type { Block } from '../text/pager.ts';

const TABS = [
  ['protocol', 'Protocol'],
  ['console', 'Console'],
  ['problems', 'Problems'],
] as const;
const FIRST_KEY = 5;

function lineOf(trace: Trace, entry: Row | Problem): Line {
  if ('rule' in entry)
    return [
      [entry.severity, SEVERITY_TONES[entry.severity]],
      entry.count > 1 ? ` ×${entry.count} ` : ' ',
      entry.message,
    ];
  const { kind, dir, method = kind, name, outcome, duration, severity, parent } = wholeCall(entry);
  const preview = previewOf(trace, entry)?.trimEnd() ?? '';
  if (kind === 'marker') return [[`── ${name} ──`, 'muted']];
  if (kind === 'stderr') return [preview];
  return [
    `${parent === undefined ? '' : '  '}${{ in: '←', out: '→', none: '!' }[dir ?? 'none']} ${method}`,
    [name ? ` ${name}` : '', 'strong'],
    [outcome ? ` ${OUTCOME_LABELS[outcome]}` : '', outcomeTone(outcome)],
    [severity ? ' !' : '', severity && SEVERITY_TONES[severity]],
    [`${duration === undefined ? '' : ` ${formatDuration(duration)}`}  ${preview}`, 'muted'],
  ];
}

function detailOf(trace: Trace, entry: Row | Problem): Block[] {
  if ('rule' in entry) return findingBlocks([entry]);
  const { events, findings } = rowDetail(trace, entry);
  const texts = events.flatMap(({ seq }): Block[] => {
    const event = trace.file?.read(seq);
    if (!event) return [];
    const label = 'dir' in event ? { in: '← received', out: '→ sent' }[event.dir] : event.type;
    return [[label, 'accent'], [laidOut('text' in event ? event.text : JSON.stringify(event))]];
  });
  return [...findingBlocks(findings), ...texts];
}

/** Protocol, Console and Problems. It follows the end until the cursor leaves it. */
export class MonitorPane implements Pane {
  readonly #state: State;
  readonly #feed: RowFeed;
  #tab: (typeof TABS)[number][0] = 'protocol';
  #cursor = new Cursor({ followsEnd: true });
  readonly #filters = { protocol: '', console: '', problems: '' };

  constructor(state: State) {
    this.#state = state;
    this.#feed = new RowFeed(state);
  }

  get #entries(): readonly (Row | Problem)[] {
    if (this.#tab === 'problems') return this.#state.server?.trace.findings.problems() ?? [];
    return this.#feed.rows(this.#tab, this.#filters[this.#tab]);
  }

  lines(_width: number, height: number): Line[] {
    const { server, focus } = this.#state;
    const entries = this.#entries;
    if (!server || entries.length === 0)
      return [[[this.#filters[this.#tab] ? ' No match' : ' Nothing yet', 'muted']]];
    const at = focus === 'monitor' ? this.#cursor.at(entries.length) : -1;
    return this.#cursor.window(entries.length, height).map((index) => {
      const entry = entries[index];
      return entry ? listed(lineOf(server.trace, entry), index === at, true) : [];
    });
  }

  title(): Line {
    const { rows, problems = 0 } = this.#state.view?.trace ?? {};
    const filter = this.#filters[this.#tab];
    const tabs = TABS.flatMap(([tab, label], index): Line => {
      const count = tab === 'problems' ? problems : (rows?.[tab] ?? 0);
      const text = `${label}${count > 0 ? ` (${count.toLocaleString('en')})` : ''}`;
      const isOpen = tab === this.#tab;
      return [
        [`${index > 0 ? '  ' : ''}${FIRST_KEY + index} `, 'muted'],
        [isOpen ? `[${text}]` : text, tab === 'problems' && count > 0 ? 'warn' : isOpen ? 'strong' : 'muted'],
      ];
    });
    return filter === ''
      ? tabs
      : [...tabs, [`  /${filter}`, parseFilter(filter).errors.length > 0 ? 'warn' : 'accent']];
  }

  /** Those that apply wherever the focus is. */
  sharedKeys(): Bindings {
    return TABS.map(([tab, label], index) =>
      minor(String(FIRST_KEY + index), label, () => {
        this.#tab = tab;
        this.#cursor = new Cursor({ followsEnd: true });
      }),
    );
  }

  keys(): Bindings {
    const state = this.#state;
    const { server } = state;
    const [entries, tab] = [this.#entries, this.#tab];
    const entry = entries[this.#cursor.at(entries.length)];
    const onChange = (text: string): void => void (this.#filters[tab] = text);
    const onEnter = (text: string): void => {
      const [error] = parseFilter(text).errors;
      if (error) throw new InspectorError(`Ignored: ${error}`);
    };
    return [
      ...this.#cursor.keys(entries.length),
      server && entry && bind('Enter', 'details', () => state.show('Details', detailOf(server.trace, entry))),
      tab !== 'problems' &&
        bind('/', 'filter', () => state.ask({ label: '/', text: this.#filters[tab], onChange, onEnter })),
      this.#filters[tab] !== '' && minor('Esc', 'clear the filter', () => onChange('')),
    ];
  }
}
