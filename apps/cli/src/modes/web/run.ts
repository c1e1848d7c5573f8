import { InspectorError, messageOf } from '@inspector/errors/error';
import { projectOf } from '@inspector/instances/project';
import { isRunning } from '@inspector/instances/pid';
import { readRecords } from '@inspector/instances/records';
import { serveNamed } from '@inspector/server/named';
import { startServer } from '@inspector/server/start';
import { findCommand } from '@inspector/transport/stdio/diagnosis';
import type { Invocation } from '../../arguments/mode.ts';
import { openBrowser } from '../../browser.ts';
import { commandNamed } from '../../named/commands.ts';
import { RELEASE } from '../../named/release.ts';
import { shellHints } from '../../named/shell-hints.ts';
import { takeToken } from '../../official/options.ts';
import { bugText, interruption, surviveBugs } from '../../lifetime.ts';
import { besideEntry, checkRecording, workspaceOptions } from '../../target/workspace.ts';
import { printError, write } from '../../terminal.ts';
import { readAllowedOrigins, readHost, readPorts, readSandboxUrl } from './listening.ts';

/** PowerShell takes `@shop` for a variable and drops it, which would leave an agent waiting for a web UI. */
function refuseNameless({ target: [first = '', second] }: Invocation): void {
  const isNameless = commandNamed(first) !== undefined;
  if ((!isNameless && !commandNamed(second)) || /[\\/]/.test(first) || findCommand(first, process.env.PATH))
    return;
  const meant = isNameless ? `@NAME ${first}` : `@${first} ${second}`;
  throw new InspectorError(`There is no program '${first}'. Did you mean: inspector ${meant}`, {
    hint: 'In PowerShell, put the name with its @ in quotes.',
  });
}

/** They are not in this page, which their user would expect. */
function backgroundNotes(project: string): string[] {
  return readRecords()
    .filter(
      (record) =>
        record.project === project && record.kind === 'background' && !record.ended && isRunning(record.pid),
    )
    .flatMap(({ servers }) =>
      servers.map(
        ({ name }) => `@${name} is in a background Inspector. For its page: ${shellHints(name).open}`,
      ),
    );
}

export async function run(invocation: Invocation): Promise<number> {
  refuseNameless(invocation);
  const { flags } = invocation;
  const { env } = process;
  const options: Parameters<typeof startServer>[0] = {
    ...readPorts(env, flags.get('--port')),
    host: await readHost(env),
    token: takeToken(),
    allowedOrigins: readAllowedOrigins(env),
    sandboxUrl: readSandboxUrl(env),
    webRoot: besideEntry('web'),
    ...(await workspaceOptions(invocation)),
  };

  const interrupted = interruption();
  const server = await startServer(options);
  const recording = server.workspace.launched?.trace.recording;
  surviveBugs((error) => printError(bugText(error)));
  const facts = { kind: 'web', project: projectOf(), ...RELEASE } as const;
  const named = await serveNamed(server.workspace, {
    facts,
    pageUrl: () => Promise.resolve(server.url),
  }).catch((error: unknown) =>
    printError(`warning: inspector @NAME cannot reach this web UI. ${messageOf(error)}`),
  );
  try {
    if (named) for (const note of backgroundNotes(facts.project)) printError(note);
    if (recording?.note) printError(recording.note);
    await write(process.stdout, `${server.url}\n`);
    if (process.stderr.isTTY) printError('Inspector is running at the address above. Ctrl-C stops it.');
    void openBrowser(server.url);
    await interrupted;
  } finally {
    named?.close('it was stopped');
    await server.close();
  }
  await checkRecording(recording);
  return 0;
}
