// What every one-shot mode does before and while its server starts. It is small, so that the server starts first.

import { launch } from '@inspector/transport/stdio/launch';
import type { Flags } from '../arguments/flags.ts';
import { interruption } from '../lifetime.ts';
import type { Target } from '../target/resolve.ts';
import { checkSignInFlags } from '../target/sign-in-flags.ts';
import type { Ending, Job } from './session.ts';

/** The job is loaded while the server boots. */
export async function startJob(
  flags: Flags,
  target: Target,
  loadJob: () => Job | Promise<Job>,
): Promise<Ending> {
  checkSignInFlags(flags, target.config);
  const interrupted = interruption();
  const { config } = target;
  const launched = config.type === 'stdio' && !config.buildCommand ? launch(config) : undefined;
  const [{ runSession }, job] = await Promise.all([import('./session.ts'), loadJob()]);
  return runSession({ flags, target, launched, job, interrupted });
}

/** Resolves with the exit status. */
export async function runJob(...args: Parameters<typeof startJob>): Promise<number> {
  const ending = await startJob(...args);
  return (await import('./session.ts')).exitWith(ending);
}
