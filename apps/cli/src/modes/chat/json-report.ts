import type { Turn } from '@inspector/api/chat';
import { countCalls, countTokens, learnCredentials, transcriptOf } from '@inspector/chat/transcript';
import { Scrubber } from '@inspector/secrets/scrubber';

/** `mask` hides the known secrets of all servers. `error` is masked already. */
export function chatJson(
  model: string,
  turns: Turn[],
  error: Error | undefined,
  mask: (text: string) => string,
): string {
  const scrubber = new Scrubber();
  learnCredentials(turns, scrubber);
  const shown = (text: string): string => scrubber.scrub(mask(text));
  const last = turns.at(-1);
  const hasReplied = last?.kind === 'model' && last.state === 'ended' && last.calls.length === 0;
  return JSON.stringify({
    version: 1,
    model,
    reply: hasReplied ? shown(last.text) : undefined,
    error: error && shown(error.message),
    counts: countCalls(turns),
    tokens: countTokens(turns),
    transcript: transcriptOf(turns, shown),
    masked: scrubber.masked,
  });
}
