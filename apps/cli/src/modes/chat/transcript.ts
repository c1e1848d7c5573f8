import { formatDuration, plural } from '@inspector/display/format';
import type { ChatCall, ModelTurn, Turn } from '@inspector/api/chat';
import { OUTCOME_LABELS } from '@inspector/events/row';
import type { Server } from '@inspector/workspace/server';
import type { Reporter } from '../../one-shot/reporter.ts';
import { visible } from '../../terminal.ts';

const indented = (label: string, text: string): string => `  ${label} ${text.replaceAll('\n', '\n    ')}`;

export function callText({ name, target, arguments: written, findings }: ChatCall): string {
  const real = target && target.tool !== name ? ` (${target.tool} of ${target.serverName})` : '';
  return [
    `[call] ${name}${real} ${written}`,
    ...findings.map((finding) => indented('error by the model:', finding)),
  ].join('\n');
}

export function suspectsText({ failure }: ModelTurn): string[] {
  return (failure?.suspects ?? []).map(({ tool, findings }) => {
    const found = findings
      .map(({ rule, message }) => `${message} (${rule}; see inspector --check)`)
      .join(' ');
    return `The definition of '${tool}' may be the cause. ${found || 'inspector --check finds no known problem in it.'}`;
  });
}

/** Prints what is new of a conversation: replies on stdout, and the steps between them on stderr. */
export class Transcript {
  readonly #reporter: Reporter;
  /** By server and row. */
  readonly #responses = new Map<string, string>();
  readonly #shown = new WeakSet<object>();
  readonly #announced = new WeakSet<ChatCall>();
  readonly #printsReplies: boolean;
  #printed = 0;

  constructor(reporter: Reporter, servers: Server[], printsReplies: boolean) {
    this.#reporter = reporter;
    this.#printsReplies = printsReplies;
    for (const { id, trace } of servers)
      trace.subscribe((event, [entry]) => {
        if (event.type === 'message' && event.dir === 'in' && entry?.envelope?.kind === 'response')
          this.#responses.set(`${id} ${entry.row.parent ?? entry.row.seq}`, event.text);
      });
  }

  #showText(turn: ModelTurn): void {
    const { state, offered, tokens, duration = 0, finishReason } = turn;
    const text = this.#printsReplies ? turn.text : '';
    this.#reporter.flush();
    process.stdout.write(visible(text.slice(this.#printed)));
    this.#printed = text.length;
    if (state === 'streaming') return;
    if (text !== '') process.stdout.write('\n');
    this.#printed = 0;
    this.#shown.add(turn);
    const facts = [
      `${plural(offered, 'tool')} offered`,
      tokens && `${tokens.input} tokens in, ${tokens.output} out`,
      formatDuration(duration),
      finishReason && `finish reason: ${finishReason}`,
      state !== 'ended' && state,
    ];
    this.#reporter.note(`[model] ${facts.filter(Boolean).join(' · ')}`);
    if (turn.warning) this.#reporter.warn(turn.warning);
  }

  #showCall(call: ChatCall): void {
    const { state, outcome, duration = 0, given } = call;
    if (state === 'queued' || this.#shown.has(call)) return;
    if (!this.#announced.has(call)) this.#reporter.note(callText(call));
    this.#announced.add(call);
    if (given === undefined) return;
    this.#shown.add(call);
    if (outcome)
      this.#reporter.note(
        indented(
          `server, ${OUTCOME_LABELS[outcome]} in ${formatDuration(duration)}:`,
          this.#responses.get(`${call.target?.server} ${call.row}`) ?? 'no response',
        ),
      );
    this.#reporter.note(indented('given to the model:', given));
  }

  show(turn: Turn | undefined): void {
    if (turn?.kind !== 'model') return;
    if (!this.#shown.has(turn)) this.#showText(turn);
    for (const call of turn.calls) this.#showCall(call);
    this.#reporter.flush();
  }
}
