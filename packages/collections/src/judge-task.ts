// A check may run a pattern over a server's text for seconds, so it runs in a worker thread.

import type { Reply } from '@inspector/transport/reply';
import { runTask, type Task } from '@inspector/workers/threads';
import type { Checked } from './calls.ts';
import type { Failure, Verdict } from './judge.ts';
import type { Values } from './template.ts';

type Known = Record<keyof Values, Map<string, string | undefined>>;

export const JUDGE: Task<[Checked, Reply, milliseconds: number, Known], Verdict> = {
  name: 'judge',
  async load() {
    const { judge } = await import('./judge.ts');
    return (call, reply, milliseconds, { env, capture }) =>
      judge(call, reply, milliseconds, {
        env: (name) => env.get(name),
        capture: (name) => capture.get(name),
      });
  },
};

/** The checks read the text. A parsed value may be too large or too deep to copy. */
function textOnly(reply: Reply): Reply {
  if ('result' in reply) return { ...reply, result: undefined };
  return 'error' in reply ? { ...reply, error: { ...reply.error, data: undefined } } : reply;
}

export async function judgeInThread(
  call: Checked,
  reply: Reply,
  milliseconds: number,
  values: Values,
): Promise<Verdict> {
  const known = (source: keyof Values): Known[keyof Values] =>
    new Map(Array.from(call.uses[source].keys(), (name) => [name, values[source](name)]));
  try {
    return await runTask(JUDGE, call, textOnly(reply), milliseconds, {
      env: known('env'),
      capture: known('capture'),
    });
  } catch (error) {
    const message = `The checks could not be run: ${String(error)}`;
    return { failures: [{ line: call.line, message }], captured: new Map() };
  }
}

/** The failures of any JSON, such as a model's arguments. */
export async function checkValue(
  json: string,
  checked: Omit<Checked, 'captures'>,
  values: Values,
): Promise<Failure[]> {
  if (checked.expect.length === 0) return [];
  const reply: Reply = { outcome: 'ok', text: `{"result":${json}}`, result: undefined };
  return (await judgeInThread({ ...checked, captures: [] }, reply, 0, values)).failures;
}
