// The expectations about which tools a model calls.

import type { ChatCall } from '@inspector/api/chat';
import type { TestFailure } from '@inspector/api/tests';
import { argumentsOf } from '@inspector/chat/tool-call';
import { gotError, toolOf } from '@inspector/chat/transcript';
import type { Expectation } from '@inspector/collections/calls';
import type { PromptCheck } from '@inspector/collections/prompts';
import { listNames } from '@inspector/display/suggest';

export type Mismatch = Omit<TestFailure, 'line'> & { member?: string };
export type CheckValue = (json: string, checks: Expectation[]) => Promise<Mismatch[]>;
type OfTool = Extract<PromptCheck, { tool: string }>;

/** The run ended before this could be told. */
export const UNCHECKED = Symbol('unchecked');

export const calledText = (calls: ChatCall[]): string =>
  `The model called ${listNames([...new Set(calls.map(toolOf))]) || 'no tool'}.`;

async function otherArguments(
  call: ChatCall,
  { tool, checks }: OfTool,
  check: CheckValue,
): Promise<Mismatch | undefined> {
  const [found] = await check(argumentsOf(call.arguments) ?? 'null', checks);
  if (!found) return undefined;
  const detail = found.message.startsWith('$ ') ? '.' : `: ${found.message}`;
  return { ...found, message: `${tool} was called with other arguments${detail}` };
}

/** The nearer that a call is to what is expected, the higher its `rank`. */
async function mismatchOf(
  call: ChatCall,
  expected: OfTool,
  check: CheckValue,
): Promise<(Mismatch & { rank: number }) | undefined> {
  const { tool, toolError } = expected;
  if (call.findings.length > 0)
    return {
      rank: 0,
      message: `${tool} was called with invalid arguments. ${call.findings[0]}`,
      actual: call.arguments,
    };
  const other = await otherArguments(call, expected, check);
  if (other) return { ...other, rank: 1 };
  if (call.outcome === undefined || gotError(call) === Boolean(toolError)) return undefined;
  return {
    rank: 2,
    message: `${tool} was called, and ${toolError ? 'succeeded' : 'failed'}.`,
    actual: call.given,
  };
}

/** Resolves with the call that satisfies it, if there is one. */
export async function checkCalled(
  expected: OfTool,
  calls: ChatCall[],
  check: CheckValue,
): Promise<{ call: ChatCall } | { mismatch: Mismatch; wasTried: boolean }> {
  let nearest: (Mismatch & { rank: number }) | undefined;
  for (const call of calls.filter((each) => toolOf(each) === expected.tool)) {
    const mismatch = await mismatchOf(call, expected, check);
    if (!mismatch) return { call };
    if (mismatch.rank >= (nearest?.rank ?? 0)) nearest = mismatch;
  }
  const mismatch = nearest ?? { message: `${expected.tool} was not called. ${calledText(calls)}` };
  return { mismatch, wasTried: nearest !== undefined };
}

/** An attempt counts, whether or not it was valid or sent. */
export async function checkNever(
  expected: OfTool,
  calls: ChatCall[],
  check: CheckValue,
): Promise<Mismatch | undefined> {
  for (const call of calls.filter((each) => toolOf(each) === expected.tool))
    if (!(await otherArguments(call, expected, check)))
      return { message: `${expected.tool} was called.`, actual: call.arguments };
  return undefined;
}

/** Other calls may come between, but none of these tools may come before its turn. `held` ended the run. */
export function checkOrder(
  tools: string[],
  calls: ChatCall[],
  { held, isPartial }: { held: ChatCall | undefined; isPartial: boolean },
): Mismatch | typeof UNCHECKED | undefined {
  const good = calls.filter((call) => call.findings.length === 0 && !gotError(call));
  const sides = { expected: tools.join(', '), actual: good.map(toolOf).join(', ') || 'no valid call' };
  let done = 0;
  for (const tool of good.map(toolOf)) {
    if (tool === tools[done]) done++;
    else if (tools.indexOf(tool) > done)
      return { message: `${tool} was called before ${tools[done]}.`, ...sides };
  }
  if (done === tools.length) return undefined;
  if (isPartial || (held && good.includes(held) && tools.includes(toolOf(held)))) return UNCHECKED;
  return { message: `The calls lack ${tools[done]}, or it got an error.`, ...sides };
}
