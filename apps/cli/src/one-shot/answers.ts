import { InspectorError } from '@inspector/errors/error';
import { accepted, declined, sampledText, type InputAnswer } from '@inspector/protocol/input';
import { isRecord, parseJson } from '@inspector/json/text';
import type { Flags } from '../arguments/flags.ts';

/** What the options answer, in the order in which the server is to ask. */
export interface Answers {
  /** `defaults` accepts a form as it comes. */
  elicit: (InputAnswer | 'defaults')[];
  sampling: InputAnswer[];
}

function elicited(text: string): Answers['elicit'][number] {
  if (text === 'accept') return 'defaults';
  if (text === 'decline' || text === 'cancel') return declined('form', text);
  if (isRecord(parseJson(text))) return accepted(text.trim());
  throw new InspectorError("--elicit takes accept, decline, cancel, or a form's values as a JSON object.");
}

export function readAnswers(flags: Flags): Answers {
  return { elicit: flags.all('--elicit').map(elicited), sampling: flags.all('--sampling').map(sampledText) };
}
