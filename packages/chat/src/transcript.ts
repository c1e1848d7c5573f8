// What a conversation did, in numbers and for a report.

import type { ChatCall, ModelTurn, Turn } from '@inspector/api/chat';
import type { CallCounts } from '@inspector/api/evals';
import type { Scrubber } from '@inspector/secrets/scrubber';

/** The replies that came whole. The calls of any other were never made. */
export const repliesOf = (turns: readonly Turn[]): ModelTurn[] =>
  turns.flatMap((turn) => (turn.kind === 'model' && turn.state === 'ended' ? turn : []));

export const callsOf = (turns: readonly Turn[]): ChatCall[] => repliesOf(turns).flatMap(({ calls }) => calls);

/** The server's name for it, where the model was given another. */
export const toolOf = ({ target, name }: ChatCall): string => target?.tool ?? name;

export const gotError = ({ outcome }: ChatCall): boolean =>
  outcome === 'tool-error' || outcome === 'protocol-error';

export function countCalls(turns: readonly Turn[]): CallCounts {
  const calls = callsOf(turns);
  return {
    calls: calls.length,
    invalidArguments: calls.filter(({ target, findings }) => target && findings.length > 0).length,
    toolErrors: calls.filter(gotError).length,
    unknownTools: calls.filter(({ target }) => !target).length,
    notSent: calls.filter(({ outcome }) => outcome === undefined).length,
  };
}

/** Absent unless the endpoint counted them for every reply. */
export function countTokens(turns: readonly Turn[]): ModelTurn['tokens'] {
  const [replies, sum] = [repliesOf(turns), { input: 0, output: 0 }];
  for (const { tokens } of replies) {
    if (!tokens) return undefined;
    sum.input += tokens.input;
    sum.output += tokens.output;
  }
  return replies.length > 0 ? sum : undefined;
}

/** A credential in one call may be repeated anywhere else, without the name that gives it away. */
export function learnCredentials(turns: readonly Turn[], scrubber: Scrubber): void {
  for (const call of turns.flatMap((turn) => (turn.kind === 'model' ? turn.calls : [])))
    for (const text of [call.arguments, call.given ?? '']) scrubber.learn(text);
}

/** The documented JSON of a conversation. `shown` masks each text. */
export function transcriptOf(turns: readonly Turn[], shown: (text: string) => string): object[] {
  return turns.map((turn) => {
    if (turn.kind !== 'model') return { role: turn.kind, text: shown(turn.text) };
    const { text, calls, tokens, duration, finishReason, warning, failure } = turn;
    return {
      role: 'model',
      text: shown(text),
      calls: calls.map((call) => ({
        tool: shown(toolOf(call)),
        server: call.target?.serverName,
        arguments: shown(call.arguments),
        findings: call.findings.map(shown),
        outcome: call.outcome ?? 'not-sent',
        result: call.given && shown(call.given),
      })),
      tokens,
      milliseconds: Math.round(duration ?? 0),
      finishReason,
      warning,
      error: failure && shown(failure.message),
    };
  });
}
