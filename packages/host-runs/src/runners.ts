// Every host that can be run.

import type { RunnableHost } from '@inspector/api/host-runs';
import type { HostId } from '@inspector/hosts/ids';
import { HOSTS } from '@inspector/hosts/list';
import which from 'which';
import { claudeCode } from './hosts/claude-code.ts';
import { cline } from './hosts/cline.ts';
import { codex } from './hosts/codex.ts';
import { copilotCli } from './hosts/copilot-cli.ts';
import { geminiCli } from './hosts/gemini-cli.ts';
import { opencode } from './hosts/opencode.ts';
import type { Runner } from './runner.ts';

export const RUNNERS = {
  'claude-code': claudeCode,
  codex,
  'gemini-cli': geminiCli,
  opencode,
  'copilot-cli': copilotCli,
  cline,
} satisfies Partial<Record<HostId, Runner>>;

export type RunnableId = keyof typeof RUNNERS;

export const isRunnable = (name: unknown): name is RunnableId =>
  typeof name === 'string' && Object.hasOwn(RUNNERS, name);

export const RUNNABLE_HOSTS = Object.keys(RUNNERS).filter(isRunnable);

export const installCommand = (host: RunnableId): string => `npm install -g ${HOSTS[host]?.npmPackage}`;

export const locate = (host: RunnableId): Promise<string | null> =>
  which(RUNNERS[host].command, { nothrow: true });

/** Looks on the PATH, and runs nothing. */
export const runnableHosts = (): Promise<(RunnableHost & { host: RunnableId })[]> =>
  Promise.all(
    RUNNABLE_HOSTS.map(async (host) => ({
      host,
      isInstalled: (await locate(host)) !== null,
      install: installCommand(host),
    })),
  );
