// The common reasons for a command not to become a working server.

import { existsSync } from 'node:fs';
import { resolve, win32 } from 'node:path';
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

/** The argument that names the server's own source file, resolved, whether or not it exists. */
export function entryScript({ command, args, cwd }: StdioConfig): string | undefined {
  const script = [command, ...args].find((word) => SCRIPT.test(word) && !word.startsWith('-'));
  const directory = args.findIndex((word) => word === '--directory');
  return script && resolve(cwd ?? '.', directory === -1 ? '.' : (args[directory + 1] ?? '.'), script);
}

export function missingScript(config: StdioConfig): string | undefined {
  const script = INTERPRETERS.test(programName(config.command)) ? entryScript(config) : undefined;
  return script !== undefined && !existsSync(script) ? script : undefined;
}

export function dockerHint({ command, args }: StdioConfig, output: string): string | undefined {
  if (!/^(?:docker|podman)$/.test(programName(command)) || !args.includes('run')) return undefined;
  if (/daemon running|Cannot connect to the Docker|error during connect/i.test(output))
    return 'Start Docker first.';
  const has = (letter: string, long: string): boolean =>
    args.some(
      (word) => word === long || word === `${long}=true` || (/^-[dit]+$/.test(word) && word.includes(letter)),
    );
  if (has('t', '--tty'))
    return 'Remove -t from docker run and keep -i: a terminal echoes and rewrites the messages.';
  if (has('d', '--detach')) return 'Remove -d from docker run: a detached container has no stdin or stdout.';
  return has('i', '--interactive')
    ? undefined
    : "Add -i to docker run: without it the container's stdin is closed.";
}

const OUTPUT_HINTS: [pattern: RegExp, hint: (found: string) => string][] = [
  [
    /Cannot find (?:module|package) '([^']+)'/,
    (name) => `The module ${name} is missing. Install the server's dependencies (npm install) and build it.`,
  ],
  [
    /No module named '?([\w.]+)/,
    (name) =>
      `The Python module ${name} is missing. Install it, or start the server with its own environment: uv run, or the python of its virtual environment.`,
  ],
  [
    /(Unknown file extension "\.[cm]?ts")/,
    () => 'This Node cannot run TypeScript. Build the server first, or start it with tsx.',
  ],
  [
    /(Unicode(?:En|De)codeError)/,
    () =>
      "Python is not using UTF-8. Set PYTHONUTF8=1 and PYTHONIOENCODING=utf-8 in the server's environment.",
  ],
  [
    /(EADDRINUSE|address already in use)/i,
    () =>
      'The server tries to listen on a port that is already in use. If it is an HTTP server, connect to its URL; otherwise start it in its stdio mode.',
  ],
  [
    /\b([A-Z][A-Z\d]*_[A-Z\d_]+)\b[^\n]{0,40}\b(?:not set|is required|missing|not defined|must be set)/,
    (name) =>
      `The server needs ${name}. Like real hosts, Inspector passes on only a few variables. Set it with -e ${name}=… or in the server's settings.`,
  ],
];

export function crashHint(output: string): string | undefined {
  for (const [pattern, hint] of OUTPUT_HINTS) {
    const found = pattern.exec(output)?.[1];
    if (found !== undefined) return hint(found);
  }
  return undefined;
}

export function listensOnHttpHint(output: string): string | undefined {
  const address = /https?:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):\d+[\w/-]*/.exec(output)?.[0];
  const port = /\b(?:listening|running|started|serving)\b[^\n]{0,40}?(?:\bport:? *|:)(\d{2,5})\b/i.exec(
    output,
  )?.[1];
  const url = address?.replace('0.0.0.0', '127.0.0.1') ?? (port && `http://127.0.0.1:${port}`);
  if (!url) return undefined;
  const endpoint = /:\d+\/?$/.test(url) ? `${url.replace(/\/$/, '')}/mcp` : url;
  return `The server seems to listen on HTTP, not on stdio. Start it yourself and connect to its URL, probably ${endpoint}, or start it in its stdio mode.`;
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
