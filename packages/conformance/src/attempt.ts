// Runs one check, so that a crash is the failure of the check that caused it and of no other.

import type { Check } from './check.ts';
import { answerText, type Exchange } from './exchange.ts';
import type { Subject } from './subject.ts';
import { Failed, Prevented, Skipped, verdictOf } from './verdict.ts';

const RECENT = 6;

type Verdict = Failed | Skipped | undefined;

/** `after` is the request that found the server broken afterwards. */
async function attempt(subject: Subject, check: Check): Promise<{ verdict: Verdict; after?: Exchange }> {
  const { target } = subject;
  const before = new Set(subject.exchanges);
  target.isProvoked = check.provokes === true;
  const verdict = await verdictOf(() => check.run(subject));
  const sent = subject.exchanges.filter((exchange) => !before.has(exchange));
  await subject.tidy();
  let after: Exchange | undefined;
  const obstacle = await verdictOf(async () => {
    if (sent.length > 0)
      after = await (check.stage === 'alone' ? subject.verifyListening() : subject.verify());
  });
  target.isProvoked = false;
  // Even the simplest request was denied.
  if (obstacle && verdict instanceof Skipped) return { verdict: new Prevented(obstacle.message) };
  if (!after) return { verdict };
  const failure = verdict instanceof Failed ? verdict : undefined;
  const isSaid = after.silence !== undefined && failure?.message.includes(after.silence.replace(/\.$/, ''));
  const message = [failure?.message, !isSaid && `The request after this check got ${answerText(after)}.`];
  // Over stdio it is the client that breaks the specification with such input.
  const isExcused = check.provokes && target.transport === 'stdio';
  const evidence = [...(failure?.evidence ?? sent.slice(0, 1)), after];
  return { verdict: new Failed(message.filter(Boolean).join(' '), evidence, !isExcused), after };
}

/** A crash may be the late effect of an earlier request, so the check is tried once more on the restarted server. */
export async function runCheck(subject: Subject, check: Check): Promise<Verdict> {
  subject.target.signal.throwIfAborted();
  const forget = subject.bookmark();
  const { verdict, after } = await attempt(subject, check);
  if (!after || after.hasTimedOut) return verdict;
  const recent = subject.exchanges.filter((each) => each.method !== after.method).slice(-RECENT);
  if (await verdictOf(() => subject.shared())) return verdict;
  forget();
  const again = await attempt(subject, check);
  if (again.after || again.verdict instanceof Skipped) return verdict;
  const message = `During the check ${check.id}, a request got ${answerText(after)}. That did not happen again, so an earlier request may be the cause.`;
  subject.lateCrash ??= new Failed(message, [...recent, after]);
  return again.verdict;
}
