// A chat, as a prompt that expects the same calls.

import type { ChatCall, Turn } from '@inspector/api/chat';
import type { ChatStep } from '@inspector/api/evals';
import { argumentsOf } from '@inspector/chat/tool-call';
import { callsOf, gotError, toolOf } from '@inspector/chat/transcript';
import { isDistinctive } from '@inspector/collections/origins';
import { clipped } from '@inspector/display/format';
import { entriesOf, objectText, textOf } from '@inspector/json/text';

const MAX_SHOWN_LENGTH = 80;

/** What the user chose in place of the defaults, by the id of a call. */
export interface ChatChoices {
  uses: Record<string, ChatStep['use']>;
  /** By the id and the argument's name, with a space between. */
  kept: Record<string, boolean>;
}

export interface ChatPrompt {
  steps: ChatStep[];
  /** The members `prompt` or `turns`, and `expect`. */
  members: [key: string, json: string | undefined][];
}

const listOf = (items: string[]): string | undefined =>
  items.length > 0 ? `[${[...new Set(items)].join(',')}]` : undefined;

function partsOf(turns: readonly Turn[]): { text: string; replies: Turn[] }[] {
  const parts: { text: string; replies: Turn[] }[] = [];
  for (const turn of turns)
    if (turn.kind === 'user') parts.push({ text: turn.text, replies: [] });
    else parts.at(-1)?.replies.push(turn);
  return parts;
}

/** Only calls to the server with the id `server` can be expected. */
export function promptOfChat(turns: readonly Turn[], server: string, choices: ChatChoices): ChatPrompt {
  const parts = partsOf(turns);
  const said = parts.map(({ text }) => text).join('\n');
  const steps: ChatStep[] = [];

  function expectationOf(call: ChatCall): string[] {
    const wentWell = call.outcome !== undefined && call.findings.length === 0 && !gotError(call);
    const { id } = call;
    const use = choices.uses[id] ?? (wentWell ? 'calls' : 'ignore');
    const members = entriesOf(argumentsOf(call.arguments) ?? '{}').map(([key, json]) => {
      // An id that the server made up will be another after the next start.
      const isGenerated = isDistinctive(textOf(json)) && !said.includes(textOf(json));
      return {
        key: String(key),
        json,
        isKept: choices.kept[`${id} ${key}`] ?? (use === 'calls' && !isGenerated),
      };
    });
    const shown = members.map(({ key, json, isKept }) => ({
      key,
      value: clipped(json, MAX_SHOWN_LENGTH),
      isKept,
    }));
    steps.push({ id, tool: toolOf(call), use, arguments: shown });
    if (use === 'ignore') return [];
    const kept = members.filter(({ isKept }) => isKept).map(({ key, json }) => [key, json] as const);
    return [
      objectText([
        [use, JSON.stringify(toolOf(call))],
        ['with', kept.length > 0 ? objectText(kept) : undefined],
        ['toolError', use === 'calls' && gotError(call) && call.findings.length === 0 ? 'true' : undefined],
      ]),
    ];
  }

  const written = parts.map(({ text, replies }): ChatPrompt['members'] => {
    const calls = callsOf(replies);
    const isAnswered = replies.some((turn) => turn.kind === 'model' && turn.state === 'ended');
    const expected = calls.filter(({ target }) => target?.server === server).flatMap(expectationOf);
    return [
      ['prompt', JSON.stringify(text)],
      ['expect', listOf(calls.length === 0 && isAnswered ? ['{"noTools":true}'] : expected)],
    ];
  });
  const [first = []] = written;
  return {
    steps,
    members: written.length > 1 ? [['turns', `[${written.map(objectText).join(',')}]`]] : first,
  };
}
