import { finding } from '@inspector/checks/findings/finding';
import type { StdioConfig } from '@inspector/config/server';
import type { Role } from '@inspector/events/events';
import type { Trace } from '@inspector/trace/trace';
import type { Launch } from './launch.ts';
import { isUnstopped } from './process-tree.ts';

export function traceSpawn(trace: Trace, config: StdioConfig, { env, pid }: Launch, role?: Role): void {
  // With the whole environment, since an inherited variable can be a secret too.
  const shown = trace.secrets.maskConfig({ ...config, env });
  if (pid === undefined || shown.type !== 'stdio') return;
  const { command, args, cwd = process.cwd() } = shown;
  trace.append({ type: 'spawn', command, args, cwd, envNames: Object.keys(env), pid, ...(role && { role }) });
}

/** Says so if the error means that the process is left running. */
export function traceUnstopped(trace: Trace, { pid }: Launch, error: NodeJS.ErrnoException): void {
  if (!isUnstopped(error)) return;
  trace.addFinding(finding('not-stopped', 'process', `Inspector could not stop process ${pid}.`));
}
