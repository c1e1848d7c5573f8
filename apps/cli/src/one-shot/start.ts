// What every one-shot mode does before and while its server starts. It is small, so that the server starts first.

import { launch } from '@inspector/transport/stdio/launch';
import type { Flags } from '../arguments/flags.ts';
import { interruption } from '../lifetime.ts';
import type { Target } from '../target/resolve.ts';
import { checkSignInFlags } from '../target/sign-in-flags.ts';
import type { Job } from './session.ts';

/** Resolves with the exit status. The job is loaded while the server boots. */
export async function runJob(
  flags: Flags,
  target: Target,
  loadJob: () => Job | Promise<Job>,
): Promise<number> {
  checkSignInFlags(flags, target.config);
  const interrupted = interruption();
  const launched = target.config.type === 'stdio' ? launch(target.config) : undefined;
  const [{ exitWith, runSession }, job] = await Promise.all([import('./session.ts'), loadJob()]);
  return exitWith(await runSession({ flags, target, launched, job, interrupted }));
}
