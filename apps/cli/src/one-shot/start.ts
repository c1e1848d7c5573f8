// What every one-shot mode does before and while its server starts. It is small, so that the server starts first.

import { InspectorError } from '@inspector/errors/error';
import { launch } from '@inspector/transport/stdio/launch';
import type { ServerConfig } from '@inspector/config/server';
import type { Flags } from '../arguments/flags.ts';
import type { Invocation } from '../arguments/mode.ts';
import { interruption } from '../signals.ts';
import { applyOverrides, idleFlagWarnings, readOverrides, withMarksChecked } from '../target/given.ts';
import { givenConfig } from '../target/resolve.ts';
import { checkSignInFlags } from '../target/sign-in-flags.ts';
import type { Job } from './session.ts';

export interface Target {
  name?: string;
  config: ServerConfig;
  warnings: string[];
  /** Credentials whose places in the config do not show what they are. */
  secrets?: Record<string, string>;
}

export async function chooseTarget(invocation: Invocation): Promise<Target> {
  const { flags } = invocation;
  const given = givenConfig(invocation);
  const overrides = await readOverrides(flags);
  if (!given) return (await import('./saved-target.ts')).savedTarget(flags, overrides);
  const rival = (['--server', '--catalog'] as const).find((flag) => flags.has(flag));
  if (rival) throw new InspectorError(`Give either ${rival} or a command or URL, not both.`);
  return {
    config: withMarksChecked(flags, applyOverrides(given, overrides)),
    warnings: idleFlagWarnings(flags, given),
  };
}

/** Resolves with the exit status. The job is loaded while the server boots. */
export async function runJob(
  flags: Flags,
  target: Target,
  loadJob: () => Job | Promise<Job>,
): Promise<number> {
  checkSignInFlags(flags, target.config);
  const interrupted = interruption();
  const launched = target.config.type === 'stdio' ? launch(target.config) : undefined;
  const [{ runSession }, job] = await Promise.all([import('./session.ts'), loadJob()]);
  return runSession({ flags, target, launched, job, interrupted });
}
