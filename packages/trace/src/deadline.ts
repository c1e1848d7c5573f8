import { type Context, createContext, Script } from 'node:vm';
import { isRecord } from '@inspector/json/text';

/** Shared, since making a context takes longer than most checks. */
let shared: { context: Context; script: Script } | undefined;

/** `undefined` if the work was stopped. One pattern can take years, and only `vm` can interrupt a running expression. */
export function withDeadline<T>(milliseconds: number, work: () => T): T | undefined {
  const { context, script } = (shared ??= { context: createContext(), script: new Script('run()') });
  let result: T | undefined;
  context.run = () => (result = work());
  try {
    script.runInContext(context, { timeout: milliseconds });
  } catch (error) {
    if (!isRecord(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  } finally {
    context.run = undefined;
  }
  return result;
}
