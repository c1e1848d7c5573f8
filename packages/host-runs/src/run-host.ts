// Runs one host on one server, and says what its model got.

import { resolve } from 'node:path';
import type { HostRun } from '@inspector/api/host-runs';
import { messageOf } from '@inspector/errors/error';
import { hostLabel } from '@inspector/hosts/ids';
import { configOf } from '@inspector/hosts/list';
import { isRecord, parseJson } from '@inspector/json/text';
import type { Upstream } from '@inspector/tap/private-tap';
import type { Trace } from '@inspector/trace/trace';
import { compareCall } from './compare/call.ts';
import { compareInstructions, stringsIn } from './compare/texts.ts';
import { compareTools, pairsOf } from './compare/tools.ts';
import { type Conversation, converse, type FirstTurn, type Stage, START_MS } from './conversation.ts';
import { startHost } from './host-process.ts';
import { installCommand, locate, type RunnableId, RUNNERS } from './runners.ts';
import { TemporaryHome } from './temporary-home.ts';

export interface Plan {
  host: RunnableId;
  /** The server's name in the host's config. */
  name: string;
  upstream: Upstream;
  /** The text of each tool that the server lists to Inspector. */
  tools: string[];
  /** `arguments` is JSON text. */
  call?: { tool: string; arguments: string };
  /** Gets the host's traffic with the server. */
  trace: Trace;
  signal: AbortSignal;
  onProgress(this: void, news: Partial<HostRun>): void;
}

/** With true secrets, and without findings. */
export type Outcome = Partial<HostRun> & Pick<HostRun, 'state'>;

const SECOND_PROCESS =
  'Each host has its own process of the server, beside any that Inspector or another host has: a lock or a port may be taken.';
const VERSION = /\d+\.\d+\.\d+(?:-[\w.]*\w)?/;

async function readVersion({ runner, command, home, name, upstream, signal }: Stage): Promise<Outcome> {
  // With the variables of a real start, which turn updates off. It is given no file, and so no server.
  const { env } = runner.start({
    home: home.path,
    model: 'http://127.0.0.1:0',
    name,
    server: upstream,
    mode: 'defaults',
  });
  const host = startHost(command, ['--version'], home, env);
  const limit = AbortSignal.any([signal, AbortSignal.timeout(START_MS)]);
  const stop = (): void => void host.end();
  limit.addEventListener('abort', stop);
  const { isOk, text } = await host.ended;
  limit.removeEventListener('abort', stop);
  await host.end();
  signal.throwIfAborted();
  if (isOk) return { state: 'running', version: VERSION.exec(host.output('stdout'))?.[0] };
  return { state: 'failed', message: `${command} --version ${text}.`, output: host.output() };
}

function modelOf({ path, text }: FirstTurn): string | undefined {
  const request = parseJson(text);
  return isRecord(request) && typeof request.model === 'string'
    ? request.model
    : /models\/([^:]+)/.exec(path)?.[1];
}

/** Nothing, if the host got as far as its model with the server's tools. */
function failureOf({ host, tools, upstream }: Plan, talk: Conversation): Outcome | undefined {
  const { first, problem, isUnreadable, output, traffic } = talk;
  const { failure, unanswered, isStarted } = traffic;
  const label = hostLabel(host);
  if (first && !isUnreadable && (first.list || (tools.length === 0 && isStarted && !failure && !unanswered)))
    return undefined;
  if (isUnreadable || (!first && !isStarted && !failure))
    return { state: 'failed', message: `${label} ${problem}.`, output };
  const unconnected = (message: string, hint?: string): Outcome => ({
    state: 'unconnected',
    message,
    hint,
    output,
  });
  if (upstream.type === 'sse' && configOf(host)?.lacksSse)
    return unconnected(`${label} does not connect to an SSE server.`, 'Serve Streamable HTTP.');
  if (failure) {
    const hint = [failure.hint, upstream.type === 'stdio' && failure.hint ? SECOND_PROCESS : ''];
    return unconnected(`${label} could not connect. ${failure.reason}`, hint.join(' ').trim() || undefined);
  }
  if (unanswered !== undefined) {
    const hint = "Make the server start sooner, or raise the host's limit with the connection timeout.";
    return unconnected(`${label} stopped waiting for the answer to ${unanswered}.`, hint);
  }
  if (!first) return unconnected(`${label} reached the server, and then ${problem}.`);
  return unconnected(
    traffic.list
      ? `${label} asked its model before the server had listed its tools.`
      : `${label} did not ${isStarted ? 'ask for the tools' : 'connect to the server'}.`,
  );
}

async function observe(plan: Plan, stage: Stage): Promise<Outcome> {
  const { host, name, call, onProgress } = plan;
  const { runner } = stage;
  let deferral: HostRun['deferral'] = { isDeferred: false, means: 'The model gets all tools at once.' };
  let lateStart: string | undefined;
  if (runner.deferral) {
    onProgress({ message: 'Starting with its defaults' });
    let talk = await converse(stage, { mode: 'defaults' });
    if (runner.patience !== undefined && talk.first && !talk.first.list && plan.tools.length > 0) {
      lateStart = `It asked its model before the server had started, so its first turn had no tools. With ${runner.patience} in its config, it waits.`;
      talk = await converse(stage, { mode: 'patient' });
    }
    const failure = failureOf(plan, talk);
    if (failure || !talk.first) return failure ?? { state: 'failed' };
    const before = runner.deferral(stringsIn(talk.first.text), name);
    if (before !== undefined) {
      const means = `Its default model, ${modelOf(talk.first)}, must search for the tools. Until then it has ${before}.`;
      deferral = { isDeferred: true, means: [means, runner.directNote].join(' ').trim() };
    }
  }

  onProgress({ message: 'Waiting for its request to the model' });
  const talk = await converse(stage, {
    mode: 'direct',
    callFor(first) {
      const tool =
        call &&
        pairsOf(runner, name, first, plan.tools).find(({ listed }) => listed.name === call.tool)?.sent;
      if (!tool) return undefined;
      onProgress({ message: `Calling ${call.tool}` });
      return { tool, name: call.tool, args: call.arguments };
    },
  });
  const { first, traffic } = talk;
  const failure = failureOf(plan, talk);
  if (failure || !first) return failure ?? { state: 'failed' };
  const compared = compareTools(runner, name, first, plan.tools);
  if ('unknown' in compared) {
    const message = `${hostLabel(host)} gave its model ${compared.unknown}, and Inspector cannot tell which tool that is.`;
    return { state: 'failed', message, output: talk.output };
  }
  const isSent = compared.tools.some((tool) => tool.name === call?.tool && tool.sent);
  return {
    state: 'done',
    ...compared,
    model: modelOf(first),
    lateStart,
    deferral: compared.tools.some(({ sent }) => sent) ? deferral : undefined,
    instructions: compareInstructions(
      traffic.instructions,
      runner.instructions && (runner.instructions(stringsIn(first.text), name) ?? ''),
      first.text,
    ),
    call: call && compareCall(call, isSent ? talk : undefined, hostLabel(host), runner),
    // It may say why.
    output:
      compared.tools.some(({ sent, isAppOnly }) => !sent && !isAppOnly) || talk.problem
        ? talk.output
        : undefined,
  };
}

/** Never rejects, and leaves no process or file. */
export async function runHost(plan: Plan): Promise<Outcome> {
  const { host, name, upstream, trace, signal, onProgress } = plan;
  const runner = RUNNERS[host];
  let home: TemporaryHome | undefined;
  try {
    const found = await locate(host);
    if (found === null) {
      const message = `${hostLabel(host)} is not installed: there is no ${runner.command} on the PATH.`;
      return { state: 'missing', message, hint: `Install it with: ${installCommand(host)}` };
    }
    signal.throwIfAborted();
    home = new TemporaryHome();
    const stage = { runner, command: resolve(found), home, name, upstream, trace, signal };
    onProgress({ message: 'Reading its version' });
    const start = await readVersion(stage);
    if (start.state === 'failed') return start;
    onProgress({ version: start.version });
    return await observe(plan, stage);
  } catch (error) {
    return signal.aborted
      ? { state: 'stopped', message: `${hostLabel(host)} was stopped.` }
      : { state: 'failed', message: `${hostLabel(host)} could not be run: ${messageOf(error)}` };
  } finally {
    await home?.remove().catch(trace.report);
  }
}
