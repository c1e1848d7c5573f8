// One start of a host: from its config to its first request to the model, and through one call if that is wanted.

import { messageOf } from '@inspector/errors/error';
import { parseJson } from '@inspector/json/text';
import { openPrivateTap, type Upstream } from '@inspector/tap/private-tap';
import type { Trace } from '@inspector/trace/trace';
import { startTimeout } from '@inspector/transport/timeouts';
import type { ModelResult, OfferedTool } from './apis/api.ts';
import { startHost } from './host-process.ts';
import type { Runner, Setting } from './runner.ts';
import { openScriptedModel, type Turn } from './scripted-model.ts';
import type { TemporaryHome } from './temporary-home.ts';
import { type ToolList, Traffic } from './traffic.ts';

/** Hosts give up on a server sooner. These limits are for one that hangs itself. */
export const START_MS = 120_000;
const CALL_MS = 600_000;
/** How long a host has to close its session and exit by itself. */
const EXIT_MS = 2000;

export interface Stage {
  runner: Runner;
  command: string;
  home: TemporaryHome;
  name: string;
  upstream: Upstream;
  trace: Trace;
  signal: AbortSignal;
}

export interface FirstTurn extends Turn {
  tools: OfferedTool[];
  /** What the server had listed by then. */
  list: ToolList | undefined;
}

export interface Conversation {
  first?: FirstTurn;
  result?: ModelResult;
  /** Why it ended early. It goes on from the host's name. */
  problem?: string;
  /** The problem is that we cannot read a request. */
  isUnreadable?: boolean;
  output: string;
  traffic: Traffic;
}

interface Script {
  mode: Setting['mode'];
  /** The call that the model makes, if any. `name` is the server's for the tool. */
  callFor?(first: FirstTurn): { tool: OfferedTool; name: string; args: string } | undefined;
}

const proxyVariables = (origin: string): Record<string, string> =>
  Object.fromEntries(
    Object.entries({ HTTP_PROXY: origin, HTTPS_PROXY: origin, NO_PROXY: '127.0.0.1' }).flatMap(
      ([name, value]) => [
        [name, value],
        [name.toLowerCase(), value],
      ],
    ),
  );

/** However it ends, no process of the host or the server is left. */
export async function converse(stage: Stage, script: Script): Promise<Conversation> {
  const { runner, command, home, name, upstream, trace, signal } = stage;
  const { api } = runner;
  const talk: Conversation = { traffic: new Traffic(), output: '' };
  let isOver = false;
  let markOver = (): void => {};
  const over = new Promise<void>((resolve) => (markOver = resolve));
  let stopTimer = (): void => {};
  function finish(problem?: string): undefined {
    if (!isOver) talk.problem = problem;
    isOver = true;
    markOver();
  }
  function allow(ms: number, problem: string): void {
    stopTimer();
    stopTimer = startTimeout(ms, () => finish(`${problem} within ${ms / 1000} s`));
  }

  function takeTurn(turn: Turn): string[] | undefined {
    if (isOver) return undefined;
    const request = parseJson(turn.text);
    if (request === undefined) throw new Error('it is not JSON');
    const tools = api.tools(turn.text);
    // A host may ask a model for a title or a summary.
    if (tools.length === 0) return undefined;
    if (talk.first) {
      talk.result = api.result(request);
      return finish(talk.result ? undefined : 'gave its model no result');
    }
    talk.first = { ...turn, tools, list: talk.traffic.list };
    const call = script.callFor?.(talk.first);
    if (!call) return finish();
    talk.traffic.permitted = call.name;
    allow(Math.max(CALL_MS, upstream.requestTimeout ?? 0), 'gave its model no result');
    return api.call(call.tool, call.args);
  }

  const model = await openScriptedModel(api.path, (turn) => {
    try {
      return takeTurn(turn);
    } catch (error) {
      talk.isUnreadable = true;
      return finish(`sent a request that Inspector cannot read: ${messageOf(error).replaceAll(/\s+/g, ' ')}`);
    }
  });
  const cleanUps: (() => unknown)[] = [model.close, () => stopTimer()];
  try {
    const tap = await openPrivateTap(upstream, trace, home.path, talk.traffic);
    cleanUps.push(tap.close);
    const setting = { home: home.path, model: model.url, name, server: tap.config };
    const { args, env, files } = runner.start({ ...setting, mode: script.mode });
    await home.write(files);
    signal.throwIfAborted();
    const host = startHost(command, args, home, { ...proxyVariables(model.origin), ...env });
    const stop = (): void => finish('was stopped');
    signal.addEventListener('abort', stop);
    cleanUps.push(() => signal.removeEventListener('abort', stop), host.end);
    allow(START_MS + (upstream.connectionTimeout ?? 0), 'did not ask its model');
    void host.ended.then(({ text }) =>
      finish(`${text} before it ${talk.first ? 'gave its model a result' : 'asked its model'}`),
    );
    await over;
    const others =
      talk.first || model.others.size === 0 ? [] : [`It requested: ${[...model.others].join(', ')}`];
    // Later output is only about the way in which we end the conversation.
    talk.output = [host.output(), ...others].join('\n').trim();
    if (talk.problem === undefined) {
      stopTimer();
      await Promise.race([
        host.ended,
        new Promise<void>((resolve) => (stopTimer = startTimeout(EXIT_MS, resolve))),
      ]);
    }
  } finally {
    for (const cleanUp of cleanUps.toReversed()) await cleanUp();
  }
  signal.throwIfAborted();
  return talk;
}
