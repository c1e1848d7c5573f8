import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { bytesOf } from '@inspector/trace/payload';
import { formatBytes, formatDuration, progressBar } from '@inspector/display/format';
import { runFilter } from '@inspector/display/kinds';
import { partsOf, samplingParts } from '@inspector/display/result-parts';
import type { ServerView } from '@inspector/api/views';
import type { Payload } from '@inspector/events/events';
import { stringAt, type PendingInput } from '@inspector/protocol/input';
import { parseJson, textAt } from '@inspector/json/text';
import { OUTCOME_LABELS, wholeCall, type Row } from '@inspector/events/row';
import { cancellationText, unwrapTask } from '@inspector/protocol/task';
import { failureBlocks, findingBlocks, laidOut, partBlocks } from '../blocks.ts';
import { bind, minor, type Bindings } from '../keys.ts';
import { RowFeed } from '../row-feed.ts';
import type { Pane, State } from '../state.ts';
import { outcomeTone, type Line } from '../text/line.ts';
import { Pager, type Block } from '../text/pager.ts';

const NO_SERVERS =
  'The catalog is empty. Start with a command or a URL:\ninspector --tui node build/index.js';

function progressText({ progress, followUp }: Row): string {
  const cancellation = followUp?.task && cancellationText(followUp.task);
  if (cancellation) return cancellation;
  if (!progress) return followUp?.task?.statusMessage ?? 'Waiting for the server…';
  const { progress: done, total, message = '' } = progress;
  return total ? `${progressBar(done / total)} ${done}/${total} ${message}` : `${done} ${message}`;
}

function aboutServer({ handshake, observed }: ServerView): Block[] {
  const facts = {
    Host: observed?.host?.infoJson,
    Server: handshake?.serverInfoJson,
    Capabilities: handshake?.capabilitiesJson,
    Instructions: handshake?.instructions,
  };
  const blocks = Object.entries(facts).flatMap(([name, text]): Block[] =>
    text ? [[name, 'muted'], [text]] : [],
  );
  return blocks.length > 0 ? blocks : [['Not connected.', 'muted']];
}

/** The latest run of the chosen item, or the reason why there is none. */
export class ResultPane implements Pane {
  readonly #state: State;
  readonly #feed: RowFeed;
  #shown: { of?: string; pager: Pager } = { pager: new Pager([]) };
  /** How many runs before the latest, until there is a new one. */
  #back = { latest: -1, steps: 0 };

  constructor(state: State) {
    this.#state = state;
    this.#feed = new RowFeed(state);
  }

  get input(): PendingInput | undefined {
    const { own } = this.#state;
    const [input] = own?.connection.inputs.pending() ?? [];
    return input && own?.trace.secrets.maskStrings(input);
  }

  get #runs(): { row?: Row; at: number; count: number; latest: number } {
    const { item } = this.#state;
    const rows = item ? this.#feed.rows('protocol', runFilter(item)) : [];
    const latest = rows.at(-1)?.seq ?? -1;
    const at = rows.length - 1 - (this.#back.latest === latest ? this.#back.steps : 0);
    const row = at < 0 ? undefined : rows.at(at);
    return { row: row && wholeCall(row), at, count: rows.length, latest };
  }

  #payload(seq: number | undefined): Payload | undefined {
    const event = seq === undefined ? undefined : this.#state.server?.trace.file?.read(seq);
    return event && 'text' in event ? event : undefined;
  }

  /** The arguments of the run that is shown. */
  get sent(): string | undefined {
    const text = this.#state.view?.observed && this.#payload(this.#runs.row?.seq)?.text;
    return text && parseJson(text) !== undefined ? textAt(text, ['params', 'arguments']) : undefined;
  }

  #response(row: Row): string {
    return unwrapTask(this.#payload(row.response)?.text ?? '');
  }

  #runBlocks(row: Row): Block[] {
    const findings = findingBlocks(this.#state.server?.trace.findings.of(row) ?? []);
    if (row.outcome === 'pending') return [[progressText(row), 'accent']];
    if (row.response === undefined) return [[row.reason ?? '', 'warn'], ...findings];
    const text = this.#response(row);
    return [...findings, ...partBlocks(partsOf(row.method ?? '', text, parseJson(text)))];
  }

  #blocks(row: Row | undefined): Block[] {
    const { view, tab, item, workspace } = this.#state;
    const { input } = this;
    if (input?.kind === 'sampling') return partBlocks(samplingParts(input.params));
    if (input)
      return [[stringAt(input.params, 'message') ?? ''], [stringAt(input.params, 'url') ?? '', 'accent']];
    const { error = '', problems = [] } = tab === 'servers' ? workspace.view().catalog : {};
    const errors: Block[] = [[[error, ...problems].join('\n').trim(), 'bad']];
    if (!view) return [...errors, [NO_SERVERS]];
    if (view.status.state === 'failed') errors.push(...failureBlocks(view.status.failure));
    if (tab === 'servers') return [...errors, ...aboutServer(view)];
    const lists = Object.values(view.lists).map(({ error: text = '' }): Block => [item ? '' : text, 'bad']);
    if (row)
      return [
        ...errors,
        ...(row.response === undefined && view.status.state === 'failed' ? [] : this.#runBlocks(row)),
      ];
    return [
      ...errors,
      ...lists,
      [
        item ? (view.observed ? 'The host did not request it.' : 'No result yet. Press r to run it.') : '',
        'muted',
      ],
    ];
  }

  lines(width: number, height: number): Line[] {
    const { view, tab, item } = this.#state;
    const { row } = this.#runs;
    // A result may be 100 MB, so it is laid out only when it changes.
    const of = JSON.stringify([
      view?.id,
      view?.status,
      view?.lists,
      tab === 'servers' && this.#state.workspace.view().catalog,
      item?.id,
      row,
      this.input?.id,
    ]);
    if (of !== this.#shown.of) this.#shown = { of, pager: new Pager(this.#blocks(row)) };
    return this.#shown.pager.lines(width, height);
  }

  title(): Line {
    const { row, at, count } = this.#runs;
    const { position } = this.#shown.pager;
    if (this.input || !row?.outcome)
      return [
        this.input ? 'Request' : this.#state.tab === 'servers' ? 'About' : 'Result',
        [position && ` ${position}`, 'muted'],
      ];
    const facts = [
      formatDuration(row.duration ?? Date.now() - row.time),
      row.responseSize !== undefined && formatBytes(row.responseSize),
      count > 1 && `${at + 1} of ${count}`,
      position,
    ];
    return [
      'Result ',
      [OUTCOME_LABELS[row.outcome], outcomeTone(row.outcome)],
      [` · ${facts.filter(Boolean).join(' · ')}`, 'muted'],
    ];
  }

  async #save(row: Row, typed: string): Promise<void> {
    const [path, payload] = [resolve(typed.trim()), this.#payload(row.response)];
    // A file that is there already is never written over.
    if (payload) await writeFile(path, bytesOf(payload), { flag: 'wx' });
    this.#state.notice = [[`Saved ${path}`, 'good']];
  }

  /** The keys that apply wherever the focus is. */
  sharedKeys(): Bindings {
    const state = this.#state;
    const { own } = state;
    const { row, at, count, latest } = this.#runs;
    const step = (to: number): unknown => (this.#back = { latest, steps: count - 1 - to });
    const isAnswered = row?.response !== undefined;
    const offer = state.focus === 'result' ? bind : minor;
    return [
      row?.outcome === 'pending' &&
        own &&
        bind('x', 'stop', () => state.call('calls.cancel', { server: own.id, seq: row.seq })),
      isAnswered &&
        offer('s', 'save', () =>
          state.ask({
            label: 'Save the response as:',
            text: 'response.json',
            onEnter: (path) => this.#save(row, path),
          }),
        ),
      isAnswered && offer('y', 'copy', () => state.host.copy(laidOut(this.#response(row)))),
      at > 0 && minor('[', 'previous run', () => step(at - 1)),
      at < count - 1 && minor(']', 'next run', () => step(at + 1)),
    ];
  }

  keys(): Bindings {
    return this.#shown.pager.keys;
  }
}
