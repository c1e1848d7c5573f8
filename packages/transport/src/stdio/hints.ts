// The common reasons for a command not to become a working server. What is not certain is said with "if".

import { existsSync } from 'node:fs';
import { basename, resolve, win32 } from 'node:path';
import type { StdioConfig } from '@inspector/config/server';

/** The program's name without its folder or a Windows ending, on whichever system the path was written. */
export function programName(command: string): string {
  return win32
    .basename(command)
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat)$/, '');
}

const INTERPRETERS = /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|py|uv|ruby|php|java|dotnet)$/;
const SCRIPT = /\.(?:[cm]?[jt]s|py|rb|php|jar|dll)$/i;
const isRemoteScript = (word: string): boolean => /^\w{2,}:/.test(word) && SCRIPT.test(word);

/** The argument that names the server's own source file, resolved, whether or not it exists. */
export function entryScript({ command, args, cwd }: StdioConfig): string | undefined {
  const script = [command, ...args].find((word) => SCRIPT.test(word) && !word.startsWith('-'));
  const directory = args.findIndex((word) => word === '--directory');
  return script && resolve(cwd ?? '.', directory === -1 ? '.' : (args[directory + 1] ?? '.'), script);
}

/** Only one that the output names too, since any argument may look like a script. */
export function missingScript(config: StdioConfig, output: string): string | undefined {
  const isLocal = INTERPRETERS.test(programName(config.command)) && !config.args.some(isRemoteScript);
  const script = isLocal ? entryScript(config) : undefined;
  return script !== undefined && output.includes(basename(script)) && !existsSync(script)
    ? script
    : undefined;
}

const DOCKER_SWITCH =
  /^-[ditPq]+$|=|^--(?:rm|init|interactive|tty|detach|privileged|read-only|quiet|publish-all|no-healthcheck)$/;

/** The words before the image. Those after it are the server's own. */
function dockerOptions(words: string[]): string[] {
  let end = 0;
  for (let word; (word = words[end])?.startsWith('-');) end += DOCKER_SWITCH.test(word) ? 1 : 2;
  return words.slice(0, end);
}

export function dockerHint({ command, args }: StdioConfig, output: string): string | undefined {
  if (!/^(?:docker|podman)$/.test(programName(command)) || !args.includes('run')) return undefined;
  if (/daemon running|Cannot connect to the Docker|error during connect/i.test(output))
    return 'The Docker daemon cannot be reached. Check that it is running.';
  // Compose has other defaults.
  if (args.slice(0, args.indexOf('run')).includes('compose')) return undefined;
  const options = dockerOptions(args.slice(args.indexOf('run') + 1));
  const has = (letter: string, long: string): boolean =>
    options.some(
      (word) =>
        word === long || word === `${long}=true` || (/^-[ditPq]+$/.test(word) && word.includes(letter)),
    );
  if (has('t', '--tty'))
    return 'Remove -t from docker run and keep -i: a terminal echoes and rewrites the messages.';
  if (has('d', '--detach')) return 'Remove -d from docker run: a detached container has no stdin or stdout.';
  return has('i', '--interactive')
    ? undefined
    : "Add -i to docker run: without it the container's stdin is closed.";
}

export const LINE_FRAMING =
  'On stdio each message is one line of JSON, with no Content-Length header as the Language Server Protocol has.';

export const framingHint = (output: string): string | undefined =>
  /\bcontent[- ]?length\b/i.test(output)
    ? `Its output mentions Content-Length. If the server waits for that header, make it read lines. ${LINE_FRAMING}`
    : undefined;

export function listensOnHttpHint(output: string): string | undefined {
  const line = /\b(?:listening|running|started|serving)\b.{0,40}?(?:\bport:? *|:)\d{2,5}\b[\w/-]*/i.exec(
    output.replaceAll(/^.*\b(?:debugger|debugpy|dt_socket)\b.*$/gim, ''),
  )?.[0];
  return (
    line &&
    `Its output says "${line}". If that is the MCP server, it uses HTTP: connect to its URL, which often ends in /mcp, and give this command with --start. Or start it in its stdio mode.`
  );
}

/** For a server that does write something, only not an answer that can be read. */
export function strayedAnswerHint(stdout: string[], stderr: string[]): string | undefined {
  if (stdout.some((line) => line.includes('j\0s\0o\0n')))
    return "The server writes UTF-16, as Windows PowerShell's pipes may. Write UTF-8, and start the server directly.";
  if (stderr.some((line) => /^\{.*"result":.*"protocolVersion"/.test(line)))
    return 'Its response went to stderr. Write messages to stdout, and redirect only the logs.';
  return [stdout, stderr].some((lines) =>
    /(?:\(y(?:\/n)?\)|\[y\/n\]|password:)\W*$/i.test(lines.at(-1) ?? ''),
  )
    ? 'The command seems to wait for an answer to a question. Turn its prompts off, for example with npx -y.'
    : undefined;
}
