// `--probe`: calls tools with arguments at and past the edges of their schemas.

import { InspectorError, messageOf } from '@inspector/errors/error';
import { forAnyHost } from '@inspector/checks/hosts/review';
import { quote } from '@inspector/checks/spec/scan';
import type { Reply } from '@inspector/transport/reply';
import type { Connection } from '@inspector/client/connection';
import { validate } from '@inspector/workers/validate';
import { type Probe, probesFor } from '@inspector/schema/probes';
import type { Finding } from '@inspector/protocol/finding';
import { isRecord, objectText, parseJson, textAt } from '@inspector/json/text';
import type { ServerConfig } from '@inspector/config/server';
import { didYouMean, listNames } from '../../suggest.ts';
import { counted, type Entry, keyOf, type Lists } from './report.ts';

/** Shorter than the usual timeout, since each hang is waited out. */
const DEFAULT_PATIENCE_MS = 10_000;
/** After so many crashes and hangs, the rest of a tool's probes would only take time. */
const MAX_FAILURES = 3;

export interface Probing {
  connection: Connection;
  config: ServerConfig;
  /** The tools to call although they are not marked read-only. */
  named: string[];
  commandFor: (tool: string, argumentsJson: string) => string;
  /** Aborted when we are told to stop, after which no server may be started. */
  signal: AbortSignal;
}

type Outcome = { kind: 'accepted' | 'refused' | 'hang' } | { kind: 'crash'; reason: string };

const isReadOnly = (tool: unknown): boolean =>
  isRecord(tool) && isRecord(tool.annotations) && tool.annotations.readOnlyHint === true;

class Prober {
  readonly findings: Entry[] = [];
  calls = 0;
  /** Set once the server cannot be brought back. */
  isOver = false;
  readonly #probing: Probing;
  readonly #patience: number;

  constructor(probing: Probing) {
    this.#probing = probing;
    this.#patience = probing.config.requestTimeout || DEFAULT_PATIENCE_MS;
  }

  async tool(name: string, text: string): Promise<void> {
    const schemaText = textAt(text, ['inputSchema']) ?? '{}';
    const schema = parseJson(schemaText);
    const probes = await probesFor(schemaText, (json) => validate(schema, parseJson(json))).catch(
      (error: unknown) => {
        this.#skip(name, `The tool ${quote(name)} was not probed. ${messageOf(error).replace(/\.?$/, '.')}`);
        return [];
      },
    );
    let failures = 0;
    for (const [index, probe] of probes.entries()) {
      if (this.isOver || this.#probing.signal.aborted) return;
      const outcome = await this.#try(name, probe);
      this.#judge(name, probe, outcome);
      if (outcome.kind !== 'crash' && outcome.kind !== 'hang') continue;
      await this.#restart(name);
      const left = probes.length - index - 1;
      // Every probe is the first with one change, so if that fails they all do.
      if (left > 0 && (index === 0 || ++failures === MAX_FAILURES))
        return this.#skip(
          name,
          `${counted(left, 'more probe')} of the tool ${quote(name)} ${left === 1 ? 'was' : 'were'} not sent.`,
        );
    }
  }

  /** Progress or a task shows that the input was taken and that the tool is alive, so the call is cancelled there. */
  async #send(method: string, params?: string): Promise<Reply | 'begun' | 'hang'> {
    const { connection } = this.#probing;
    let ending: 'begun' | 'hang' | undefined;
    const end = (reason: typeof ending): void => {
      ending ??= reason;
      connection.cancel(call.seq, 'The probe is over.');
    };
    const begun = (): void => void setImmediate(end, 'begun');
    const call = connection.call(
      method,
      params,
      method === 'ping' ? {} : { onProgress: begun, onTask: begun },
    );
    const timer = setTimeout(end, this.#patience, 'hang');
    const reply = await call.reply;
    clearTimeout(timer);
    if (reply.outcome === 'timed-out') return 'hang';
    return reply.outcome === 'cancelled' && ending ? ending : reply;
  }

  async #try(name: string, probe: Probe): Promise<Outcome> {
    const { connection, config } = this.#probing;
    const isUp = (): boolean => connection.status.state === 'connected';
    this.calls++;
    const reply =
      isUp() &&
      (await this.#send(
        'tools/call',
        objectText([
          ['name', JSON.stringify(name)],
          ['arguments', probe.arguments],
        ]),
      ));
    if (reply === 'hang') return { kind: 'hang' };
    // A process that dies just after its answer must not be blamed on the next probe.
    const { status: before } = connection;
    if (config.type === 'stdio' && before.state === 'connected' && before.greeting.era === 'legacy')
      await this.#send('ping');
    const status = await connection.settled();
    if (status.state === 'failed') {
      const { message, stderr = [] } = status.failure;
      const said = stderr.findLast((line) => /error|exception|panic|fatal/i.test(line)) ?? stderr.at(-1);
      return { kind: 'crash', reason: said ? `${message} It wrote: ${said.trim().slice(0, 200)}` : message };
    }
    if (reply === 'begun') return { kind: 'accepted' };
    if (!reply) return { kind: 'crash', reason: 'The connection was closed.' };
    if (reply.outcome === 'lost' && (reply.http?.status ?? 500) >= 500)
      return { kind: 'crash', reason: reply.reason };
    return { kind: reply.outcome === 'ok' ? 'accepted' : 'refused' };
  }

  #judge(name: string, probe: Probe, outcome: Outcome): void {
    const given = `Given ${probe.label}, the tool ${quote(name)}`;
    const add = (finding: Omit<Finding, 'where'>): void =>
      this.#add(name, finding, this.#probing.commandFor(name, probe.arguments));
    if (outcome.kind === 'crash') {
      const fix = 'Catch the error in the handler, and return a result with isError.';
      add({ rule: 'probe-crash', severity: 'error', message: `${given} crashed. ${outcome.reason}`, fix });
    } else if (outcome.kind === 'hang') {
      const message = `${given} sent neither an answer nor progress for ${this.#patience / 1000} s.`;
      const fix =
        'Answer every call, and report progress during a slow one. --request-timeout sets how long a probe waits.';
      add({ rule: 'probe-hang', severity: 'error', message, fix });
    } else if (outcome.kind === 'accepted' && probe.violation !== undefined) {
      const message = `${given} reported no error, although ${probe.violation}.`;
      const fix =
        'Validate the arguments in the server, or make the schema say what the tool takes. Hosts pass on what the model wrote.';
      add({ rule: 'probe-accepted', severity: 'warning', message, fix });
    }
  }

  /** After a hang too, since the server may be stuck. */
  async #restart(name: string): Promise<void> {
    const { connection, config, signal } = this.#probing;
    const status = signal.aborted ? undefined : await connection.connect(config);
    if (status?.state !== 'failed') return;
    this.isOver = true;
    this.#skip(name, `Probing stopped at the tool ${quote(name)}. ${status.failure.message}`);
  }

  #skip(name: string, message: string): void {
    this.#add(name, { rule: 'probe-skipped', severity: 'info', message, fix: '' });
  }

  #add(name: string, finding: Omit<Finding, 'where'>, command?: string): void {
    this.findings.push({ ...forAnyHost({ ...finding, where: 'arguments' }), kind: 'tools', name, command });
  }
}

export async function probeTools(
  { tools }: Lists,
  probing: Probing,
): Promise<{ findings: Entry[]; note: string }> {
  const { items = [], values = [] } = tools ?? {};
  const all = values.map((value, index) => ({
    value,
    name: keyOf('tools', value, index),
    text: items[index] ?? '{}',
  }));
  const names = all.map(({ name }) => name);
  const unknown = probing.named.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, names) ?? `Its tools: ${listNames(names)}`;
    throw new InspectorError(`Tool '${unknown}' not found on server.`, { code: 'tool_not_found', hint });
  }
  // A call goes by name, so a name that any definition does not mark read-only is not safe to call.
  const unmarked = new Set(all.filter(({ value }) => !isReadOnly(value)).map(({ name }) => name));
  for (const name of probing.named) unmarked.delete(name);
  const prober = new Prober(probing);
  let probed = 0;
  for (const { name, text } of all) {
    const before = prober.calls;
    if (!unmarked.has(name) && !prober.isOver) await prober.tool(name, text);
    if (prober.calls > before) probed++;
  }
  const left =
    unmarked.size > 0
      ? ` Not marked read-only, so called only if named with --tool-name: ${listNames([...unmarked])}`
      : '';
  return {
    findings: prober.findings,
    note: `Probed ${counted(probed, 'tool')} with ${counted(prober.calls, 'call')}.${left}`,
  };
}
