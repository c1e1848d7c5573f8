// The options for skills and events that `--cli` and named connections share.

import { InspectorError } from '@inspector/errors/error';
import type { Flag, Flags } from './flags.ts';
import type { OptionGroup } from './mode.ts';

export const VERIFY = {
  title: 'Skills',
  options: {
    '--verify': { help: "Read each skill's files, and check their digests and front matter" },
    '--require-digests': { help: 'With --verify: exit 9 if a skill is dynamic' },
  },
} as const satisfies OptionGroup;

export const MAX_EVENTS = {
  '--max-events': { value: 'N', help: 'The most events that a poll asks for, or that a stream waits for' },
} as const satisfies OptionGroup['options'];

export function readVerification(flags: Flags): { requiresDigests: boolean } | undefined {
  const requiresDigests = flags.has('--require-digests');
  if (flags.has('--verify')) return { requiresDigests };
  if (requiresDigests) throw new InspectorError('--require-digests needs --verify.');
  return undefined;
}

export function readCount(flags: Flags, flag: Flag): number | undefined {
  const typed = flags.get(flag)?.normalize('NFKC');
  if (typed === undefined) return undefined;
  if (/^\d+$/.test(typed) && Number(typed) > 0 && Number.isSafeInteger(Number(typed))) return Number(typed);
  throw new InspectorError(`${flag} takes a whole number of 1 or more, not '${typed}'.`);
}

declare module './flags.ts' {
  interface OptionGroups {
    verify: typeof VERIFY;
  }
}
