// A call's scripted answers. A question without an answer fails the call, and so does an answer without a question.

import type { Responder } from '@inspector/client/input/inputs';
import { declined, sampledText } from '@inspector/protocol/input';
import { kindAt, unquote } from '@inspector/json/text';
import type { TestFailure } from '@inspector/api/tests';
import type { SavedCall } from './collection.ts';
import { expand, type Values } from './template.ts';

const ASKED_FOR = { elicit: 'input', sampling: 'sampling' };

export function scriptOf(
  call: SavedCall,
  values: Values,
): { responder: Responder; failures(): TestFailure[] } {
  const left = { elicit: [...call.elicit], sampling: [...call.sampling] };
  const unanswered: TestFailure[] = [];
  const responder: Responder = ({ kind, params }) => {
    const key = kind === 'sampling' ? 'sampling' : 'elicit';
    const answer = left[key].shift();
    if (!answer) {
      const message = `The server asked for ${ASKED_FOR[key]}, and "${key}" has no answer for it.`;
      unanswered.push({ line: call.line, message, actual: params });
      return declined(kind);
    }
    const result = expand(answer.value, values);
    if (kindAt(result) === 'object') return { result };
    return sampledText(kindAt(result) === 'string' ? unquote(result) : result);
  };
  const failures = (): TestFailure[] => [
    ...unanswered.slice(0, 1),
    ...[...left.elicit, ...left.sampling].map(({ line }) => ({
      line,
      message: 'The server never asked for this answer.',
    })),
  ];
  return { responder, failures };
}
