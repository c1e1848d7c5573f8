import { InspectorError } from '@inspector/errors/error';
import { KINDS } from '@inspector/display/kinds';
import { targetText } from '@inspector/display/target-text';
import { draftFrom, draftText } from '@inspector/schema/draft';
import { rootField, type Field } from '@inspector/schema/field';
import {
  accepted,
  declined,
  formDefaults,
  sampledText,
  stringAt,
  type InputAnswer,
} from '@inspector/protocol/input';
import { pathText, textAt } from '@inspector/json/text';
import { PLATFORM } from '@inspector/store/platform';
import { findingBlocks, laidOut } from '../blocks.ts';
import { bind, minor, once, type Bindings } from '../keys.ts';
import { draftKey, type Pane, type State } from '../state.ts';
import { Cursor } from '../text/cursor.ts';
import { listed, SEVERITY_TONES, type Line } from '../text/line.ts';
import { editAsJson, rowHelp, rowKeys, rowLine, rowsOf, type Form } from './form.ts';
import type { ResultPane } from './result-pane.ts';

const ASKS = {
  form: 'The server asks',
  url: 'The server asks you to open a page',
  sampling: 'The server asks a model',
};

/** The arguments of the chosen item, or else the form that the server waits for. */
export class FormPane implements Pane {
  readonly #state: State;
  readonly #result: ResultPane;
  readonly #cursors = new Map<string, Cursor>();
  #parsed: { schema?: string; root: Field } = { root: rootField(undefined) };
  #validated: { of?: string; warning?: string } = {};

  constructor(state: State, result: ResultPane) {
    this.#state = state;
    this.#result = result;
  }

  get #form(): (Form & { cursor: Cursor; schema: string }) | undefined {
    const { input } = this.#result;
    const { item, own } = this.#state;
    const schema = input
      ? input.kind === 'form' && textAt(input.params, ['requestedSchema'])
      : own && item && KINDS[item.kind].schemaOf?.(item);
    const key = input ? `input ${input.id}` : item && draftKey(item);
    if (!schema || key === undefined) return undefined;
    if (this.#parsed.schema !== schema) this.#parsed = { schema, root: rootField(schema) };
    const cursor = this.#cursors.get(key) ?? new Cursor();
    this.#cursors.set(key, cursor);
    const draft = this.#state.draftOf(key, input && draftFrom(formDefaults(input.params)));
    return { root: this.#parsed.root, draft, write: this.#state.draftWriter(key), cursor, schema };
  }

  /** It warns and never blocks. An empty form gets no warning. */
  #warningFor({ draft, schema }: Form & { schema: string }): string | undefined {
    const given = draftText(draft);
    if ('error' in given) return given.error;
    if (given.text !== '{}' && this.#validated.of !== schema + given.text) {
      const validated: { of?: string; warning?: string } = (this.#validated = { of: schema + given.text });
      this.#state.attempt(async () => {
        const input = { schema, value: given.text, server: this.#state.own?.id };
        const [first] = (await this.#state.call('calls.validate', input)).violations;
        validated.warning = first && `${pathText(first.path)} ${first.message}`.trim();
      });
    }
    return given.text === '{}' ? undefined : this.#validated.warning;
  }

  #head(): Line[] {
    const { input, sent } = this.#result;
    const { item, view, tab } = this.#state;
    if (input)
      return ['message', 'url'].flatMap((key) => stringAt(input.params, key) ?? []).map((text) => [text]);
    if (!view) return [];
    if (tab === 'servers')
      return [
        [targetText(view.config, PLATFORM)],
        ...view.warnings.map((text): Line => [[text, 'warn']]),
        ...view.notes.map((text): Line => [[text, 'muted']]),
      ];
    const [finding] = item?.findings ?? [];
    const lines: (Line | '' | undefined)[] = [
      item?.description && [[item.description.trim().split('\n', 1).join(''), 'muted']],
      finding && [[finding.message, SEVERITY_TONES[finding.severity]]],
      item?.kind === 'resources' ? [item.key ?? ''] : undefined,
      ...(view.observed && sent
        ? laidOut(sent)
            .split('\n', 200)
            .map((text) => [text])
        : []),
    ];
    return lines.filter((line) => Array.isArray(line));
  }

  /** The height that would show all of it. */
  get fullHeight(): number {
    const form = this.#form;
    return this.#head().length + (form ? rowsOf(form).length + 1 : 0);
  }

  lines(_width: number, height: number): Line[] {
    const [head, form] = [this.#head(), this.#form];
    if (!form) return head.slice(0, height);
    const rows = rowsOf(form);
    const at = form.cursor.at(rows.length);
    const hasFocus = this.#state.focus === 'form';
    const warning = this.#warningFor(form);
    const help = (hasFocus && rows[at] && rowHelp(rows[at])) || (rows.length === 0 ? 'No arguments' : '');
    const shown = form.cursor.window(rows.length, Math.max(1, height - head.length - 1));
    return [
      ...head,
      ...shown.map((index) =>
        rows[index] ? listed(rowLine(rows[index]), hasFocus && index === at, true) : [],
      ),
      [
        [warning ? `${warning}  ` : '', 'warn'],
        [help, 'muted'],
      ],
    ];
  }

  title(): Line {
    const { input } = this.#result;
    const { tab, item, view } = this.#state;
    if (input) return [[ASKS[input.kind], 'warn']];
    return [(tab === 'servers' ? view?.name : item?.name) ?? 'Arguments'];
  }

  answerKeys(): Bindings {
    const [{ input }, { own }] = [this.#result, this.#state];
    if (!input || !own) return [];
    const answer = (given: InputAnswer): unknown =>
      this.#state.call('inputs.answer', { server: own.id, input: input.id, answer: given });
    const accept = (): unknown => {
      if (input.kind === 'sampling')
        return this.#state.ask({ label: 'Reply:', onEnter: (text) => answer(sampledText(text)) });
      const form = this.#form;
      const content = form && draftText(form.draft);
      if (content && 'error' in content) throw new InspectorError(content.error);
      return answer(accepted(content?.text));
    };
    return [
      input.kind === 'sampling' ? bind('a', 'answer', accept) : once(bind('a', 'accept', accept)),
      once(bind('d', input.kind === 'sampling' ? 'reject' : 'decline', () => answer(declined(input.kind)))),
      input.kind !== 'sampling' && once(bind('c', 'cancel', () => answer(declined(input.kind, 'cancel')))),
    ];
  }

  /** The keys that apply wherever the focus is. */
  sharedKeys(): Bindings {
    const state = this.#state;
    const [{ item }, form] = [state, this.#form];
    return [
      form && bind('e', '$EDITOR', () => editAsJson(state, form)),
      item &&
        minor('D', 'show the definition', () =>
          state.show(item.name, [...findingBlocks(item.findings), [laidOut(item.text ?? '')]]),
        ),
    ];
  }

  keys(): Bindings {
    const form = this.#form;
    if (!form) return [];
    const rows = rowsOf(form);
    const at = form.cursor.at(rows.length);
    const row = rows[at];
    return [
      ...form.cursor.keys(rows.length),
      ...(row ? rowKeys(this.#state, form, row, () => form.cursor.moveTo(at + 1)) : []),
    ];
  }
}
