// Calls tools with arguments at and past the edges of their schemas.

import type { ProbeRun } from '@inspector/api/checks';
import { finding, type KnownFinding } from '@inspector/checks/findings/finding';
import { forAnyHost } from '@inspector/checks/hosts/review';
import { quote } from '@inspector/checks/spec/scan';
import { needsAuth } from '@inspector/client/failures';
import { plural } from '@inspector/display/format';
import { isReadOnly } from '@inspector/display/items';
import { didYouMean, listNames } from '@inspector/display/suggest';
import { InspectorError, messageOf } from '@inspector/errors/error';
import { objectText, parseJson, textAt } from '@inspector/json/text';
import { declined, type PendingInput } from '@inspector/protocol/input';
import { type Probe, probesFor } from '@inspector/schema/probes';
import { crashText, type Reply } from '@inspector/transport/reply';
import { validate } from '@inspector/workers/validate';
import { clientWords, inspectorCommand } from '../../commands.ts';
import type { Server } from '../../server.ts';
import { keyOf } from './review.ts';

/** Shorter than the usual timeout, since each hang is waited out. */
const DEFAULT_TIMEOUT_MS = 10_000;
/** After so many crashes and hangs, the rest of a tool's probes would only take time. */
const MAX_FAILURES = 3;

interface Tool {
  name: string;
  text: string;
}

interface ProbeOptions {
  /** The words that name the server in the command that repeats a probe. */
  target: string[];
  /** Aborted when we are told to stop, after which no server may be started. */
  signal: AbortSignal;
}

type Outcome = { kind: 'accepted' | 'refused' | 'denied' | 'hang' } | { kind: 'crash'; reason: string };

class Prober {
  readonly run: ProbeRun = { isRunning: true, generation: 0, tools: 0, calls: 0, findings: [] };
  readonly #server: Server;
  readonly #options: ProbeOptions;
  readonly #timeout: number;
  /** Which start of the server is being probed. */
  #start: number;
  #row: number | undefined;
  #isOver = false;

  constructor(server: Server, options: ProbeOptions) {
    this.#server = server;
    this.#options = options;
    this.#timeout = server.config.requestTimeout || DEFAULT_TIMEOUT_MS;
    this.#start = server.starts;
  }

  async probe(tools: Tool[]): Promise<void> {
    this.#server.touch('probes');
    try {
      for (const tool of tools) if (!this.#isOver) await this.#tool(tool);
    } finally {
      this.run.isRunning = false;
      this.run.generation = this.#server.generation;
      this.#server.touch('probes');
    }
  }

  async #tool({ name, text }: Tool): Promise<void> {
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
      if (this.#isInterrupted(name)) return;
      if (index === 0) this.run.tools++;
      const outcome = await this.#try(name, probe);
      // What the user ended says nothing of the server.
      if (this.#isInterrupted(name)) return;
      if (outcome.kind === 'denied')
        return this.#skip(
          name,
          `The tool ${quote(name)} was not probed. It needs a sign-in or more permission.`,
        );
      this.#judge(name, probe, outcome);
      this.#server.touch('probes');
      if (outcome.kind !== 'crash' && outcome.kind !== 'hang') continue;
      await this.#restart(name);
      const left = probes.length - index - 1;
      // Every probe is the first with one change, so if that fails they all do.
      if (left > 0 && !this.#isOver && (index === 0 || ++failures === MAX_FAILURES))
        return this.#skip(
          name,
          `${plural(left, 'more probe')} of the tool ${quote(name)} ${left === 1 ? 'was' : 'were'} not sent.`,
        );
    }
  }

  #isInterrupted(name: string): boolean {
    const { status, starts } = this.#server;
    const isEnded = status.state === 'disconnected' || starts !== this.#start;
    if (this.#options.signal.aborted) this.#stop(name, 'It was stopped.');
    else if (isEnded) this.#stop(name, 'The server was restarted or disconnected.');
    return this.#isOver;
  }

  /** Progress or a task shows that the input was taken and that the tool is alive, so the call is cancelled there. */
  async #send(method: string, params?: string): Promise<Reply | 'begun' | 'hang'> {
    let ending: 'begun' | 'hang' | undefined;
    const end = (reason?: typeof ending): void => {
      ending ??= reason;
      this.#server.connection.cancel(call.seq, 'The probe is over.');
    };
    const begun = (): void => void setImmediate(end, 'begun');
    // Nobody is asked to answer for arguments that they did not write.
    const options = {
      onProgress: begun,
      onTask: begun,
      responder: ({ kind }: PendingInput) => declined(kind),
    };
    const call = this.#server.call(method, params, method === 'ping' ? {} : options);
    if (method !== 'ping') this.#row = call.seq;
    const timer = setTimeout(() => {
      // Waiting for a sign-in is not the server's delay.
      if (this.#server.connection.auth.hasPaused(this.#timeout)) timer.refresh();
      else end('hang');
    }, this.#timeout);
    const stop = (): void => end();
    this.#options.signal.addEventListener('abort', stop);
    const reply = await call.reply;
    clearTimeout(timer);
    this.#options.signal.removeEventListener('abort', stop);
    if (reply.outcome === 'timed-out') return 'hang';
    return reply.outcome === 'cancelled' && ending ? ending : reply;
  }

  async #try(name: string, probe: Probe): Promise<Outcome> {
    const { connection, config, handshake } = this.#server;
    this.run.calls++;
    const params = objectText([
      ['name', JSON.stringify(name)],
      ['arguments', probe.arguments],
    ]);
    const reply = connection.canCall && (await this.#send('tools/call', params));
    if (reply === 'hang') return { kind: 'hang' };
    // A process that dies just after its answer must not be blamed on the next probe.
    if (config.type === 'stdio' && connection.canCall && handshake?.era === 'legacy')
      await this.#send('ping');
    const status = await connection.settled();
    if (status.state === 'failed') return { kind: 'crash', reason: crashText(status.failure) };
    if (reply === 'begun') return { kind: 'accepted' };
    if (!reply) return { kind: 'crash', reason: 'The connection was closed.' };
    if ('http' in reply && needsAuth(reply)) return { kind: 'denied' };
    if (reply.outcome === 'lost' && (reply.http?.status ?? 500) >= 500)
      return { kind: 'crash', reason: reply.reason };
    return { kind: reply.outcome === 'ok' ? 'accepted' : 'refused' };
  }

  #judge(name: string, probe: Probe, outcome: Outcome): void {
    const add = (rule: KnownFinding['rule'], result: string): void => {
      const message = `Given ${probe.label}, the tool ${quote(name)} ${result}`;
      const words = ['--method', 'tools/call', `--tool-name=${name}`, '--tool-args-json', probe.arguments];
      const command = inspectorCommand(
        '--cli',
        ...words,
        ...clientWords(this.#server),
        ...this.#options.target,
      );
      this.#add(name, finding(rule, 'arguments', message), { command, row: this.#row });
    };
    if (outcome.kind === 'crash') add('probe-crash', `crashed. ${outcome.reason}`);
    else if (outcome.kind === 'hang')
      add('probe-hang', `sent neither an answer nor progress for ${this.#timeout / 1000} s.`);
    else if (outcome.kind === 'accepted' && probe.violation !== undefined)
      add('probe-accepted', `reported no error, although ${probe.violation}.`);
  }

  /** After a hang too, since the server may be stuck. */
  async #restart(name: string): Promise<void> {
    this.#server.restart({ only: [], reuse: 'build' });
    this.#start = this.#server.starts;
    const status = await this.#server.connection.settled();
    if (status.state === 'failed') this.#stop(name, status.failure.message);
  }

  #stop(name: string, reason: string): void {
    if (!this.#isOver) this.#skip(name, `Probing ended at the tool ${quote(name)}. ${reason}`);
    this.#isOver = true;
  }

  #skip(name: string, message: string): void {
    this.#add(name, finding('probe-skipped', 'arguments', message));
  }

  #add(name: string, found: KnownFinding, call?: { command: string; row?: number }): void {
    this.run.findings.push({ ...forAnyHost(found), kind: 'tools', name, ...call });
  }
}

/** Those that are believed to be read-only, or `named`, and the names of the rest. */
export function toolsToProbe({ lists }: Server, named: string[]): { tools: Tool[]; skipped: string[] } {
  const { items, failed } = lists.unmasked('tools');
  // The items are then those of an earlier answer.
  if (failed?.outcome === 'lost') throw new InspectorError(`tools/list failed: ${failed.reason}`);
  const all = items.map((text, index) => {
    const value = parseJson(text);
    return { text, name: keyOf('tools', value, index), isReadOnly: isReadOnly(value) };
  });
  const names = all.map(({ name }) => name);
  const unknown = named.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, names) ?? `Its tools: ${listNames(names)}`;
    throw new InspectorError(`Tool '${unknown}' not found on server.`, { code: 'tool_not_found', hint });
  }
  // A call goes by name, so a name that any definition does not mark read-only is not safe to call.
  const skipped = new Set(all.filter((tool) => !tool.isReadOnly).map(({ name }) => name));
  for (const name of named) skipped.delete(name);
  return { tools: all.filter(({ name }) => !skipped.has(name)), skipped: [...skipped] };
}

/** `run` is filled in as the probes go. */
export function probeTools(
  server: Server,
  tools: Tool[],
  options: ProbeOptions,
): { run: ProbeRun; done: Promise<void> } {
  const prober = new Prober(server, options);
  return { run: prober.run, done: prober.probe(tools) };
}
