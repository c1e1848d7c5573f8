import type { Responder } from '@inspector/client/input/inputs';
import { accepted, declined, formDefaults, stringAt, type PendingInput } from '@inspector/protocol/input';
import type { Peer } from '../one-shot/session.ts';
import type { Answers } from './answers.ts';
import { askOnTerminal } from './prompts.ts';

function whyDeclined({ kind, params }: PendingInput): string {
  if (kind === 'sampling')
    return 'The server asked for sampling, and was refused: there is no terminal to ask on. Answer with --sampling TEXT.';
  const asked = [stringAt(params, 'message'), stringAt(params, 'url')].filter(Boolean).join(' ');
  const answer = kind === 'url' ? 'accept' : `'{"name":"value"}'`;
  return `The server asked "${asked}", and was declined: there is no terminal to ask on. Answer with --elicit ${answer}.`;
}

/** Answers from the options while they last, then from the terminal, and otherwise declines. */
export function responderFor(answers: Answers, peer: Peer, label?: string): Responder {
  const { reporter, connection, warn } = peer;
  // A round may ask several things at once, and a terminal takes one at a time.
  let turn: Promise<unknown> = Promise.resolve();
  return (input, signal) => {
    const given = answers[input.kind === 'sampling' ? 'sampling' : 'elicit'].shift();
    if (given === 'defaults') return accepted(input.kind === 'form' ? formDefaults(input.params) : undefined);
    if (given) return given;
    if (!process.stdin.isTTY || !process.stderr.isTTY) {
      warn(whyDeclined(input));
      return declined(input.kind);
    }
    const answer = turn.then(async () => {
      reporter?.stopWaiting();
      const typed = await askOnTerminal(connection.trace.secrets.maskStrings(input), signal);
      if (label !== undefined) reporter?.waitFor(label);
      return typed;
    });
    turn = answer.catch(() => {});
    return answer;
  };
}
