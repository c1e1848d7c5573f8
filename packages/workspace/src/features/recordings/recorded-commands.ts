import { quoteCommand } from '@inspector/config/command-line';
import type { RemoteConfig } from '@inspector/config/server';
import { PLATFORM } from '@inspector/store/platform';
import type { Trace } from '@inspector/trace/trace';

type Commands = Pick<RemoteConfig, 'buildCommand' | 'startCommand' | 'startCwd'>;

/** The build and start commands that a recording shows. They are kept out of its config, so that nothing runs them unseen. */
export function recordedCommands({ ledger, file }: Trace): Commands {
  const commands: Commands = {};
  for (const { seq } of ledger.processes) {
    const event = file?.read(seq);
    if (event?.type !== 'spawn' || !event.role) continue;
    commands[`${event.role}Command`] = quoteCommand([event.command, ...event.args], PLATFORM);
    commands.startCwd = event.cwd;
  }
  return commands;
}
