// `--mcp`: the commands of named connections as tools, over stdio.

import { once } from 'node:events';
import { InspectorError, messageOf } from '@inspector/errors/error';
import { projectOf } from '@inspector/instances/project';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Invocation } from '../../arguments/mode.ts';
import { bugText, interruption, surviveBugs } from '../../lifetime.ts';
import { namesTarget } from '../../arguments/groups.ts';
import { prepareTarget } from '../../named/actions/connect.ts';
import { shellHints } from '../../named/shell-hints.ts';
import { printNotes } from '../../target/notes.ts';
import { resolveTarget } from '../../target/resolve.ts';
import { printError, warn } from '../../terminal.ts';
import { type OwnTarget, Reach } from './reach.ts';
import { frontOf } from './reply.ts';
import { createServer } from './tools.ts';

async function ownTarget(invocation: Invocation): Promise<OwnTarget | undefined> {
  const { flags } = invocation;
  if (!namesTarget(invocation)) {
    const stray = flags.names.find((flag) => flag !== '--allow-connect' && flag !== '--cwd');
    if (stray) throw new InspectorError(`${stray} needs a server: a command, a URL or --server NAME.`);
    return undefined;
  }
  const target = await resolveTarget(invocation);
  warn(flags, target.warnings);
  printNotes(flags, target);
  return { name: target.name, target: await prepareTarget(target, flags) };
}

export async function run(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  // Some hosts start their servers in the root folder.
  const reach = new Reach(projectOf(flags.get('--cwd')), flags, await ownTarget(invocation));
  const interrupted = interruption();
  surviveBugs((error) => printError(bugText(error)));
  serveStdio(() => createServer(reach));
  // A host must not wait for the target, and the first tool that needs it reports its failure.
  reach.hold(frontOf(reach, printError)).then(
    (held) =>
      held &&
      printError(`To watch ${held.label}, run this in ${reach.folder}: ${shellHints(held.server.name).open}`),
    (error: unknown) => printError(`The target was not started: ${messageOf(error)}`),
  );
  await Promise.race([once(process.stdin, 'end'), once(process.stdin, 'close'), interrupted]).catch(() => {});
  return 0;
}
