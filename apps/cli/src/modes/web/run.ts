import { startServer } from '@inspector/server/start';
import { portNumber } from '../../arguments/flags.ts';
import type { Invocation } from '../../arguments/mode.ts';
import { openBrowser } from '../../browser.ts';
import { takeToken } from '../../official/options.ts';
import { bugText, interruption, surviveBugs } from '../../lifetime.ts';
import { besideEntry, checkRecording, workspaceOptions } from '../../target/workspace.ts';
import { printError, write } from '../../terminal.ts';
import { readAllowedOrigins, readHost } from './listening.ts';

export async function run(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  const { env } = process;
  const options: Parameters<typeof startServer>[0] = {
    port:
      portNumber('--port', flags.get('--port')) ??
      portNumber('CLIENT_PORT', env.CLIENT_PORT?.trim() || undefined),
    sandboxPort: portNumber('MCP_SANDBOX_PORT', env.MCP_SANDBOX_PORT?.trim() || undefined),
    host: await readHost(env),
    token: takeToken(),
    allowedOrigins: readAllowedOrigins(env),
    webRoot: besideEntry('web'),
    ...(await workspaceOptions(invocation)),
  };

  const interrupted = interruption();
  const server = await startServer(options);
  const recording = server.workspace.launched?.trace.recording;
  surviveBugs((error) => printError(bugText(error)));
  try {
    if (recording?.note) printError(recording.note);
    await write(process.stdout, `${server.url}\n`);
    if (process.stderr.isTTY) printError('Inspector is running at the address above. Ctrl-C stops it.');
    void openBrowser(server.url);
    await interrupted;
  } finally {
    await server.close();
  }
  await checkRecording(recording);
  return 0;
}
