import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { StdioConfig } from '@inspector/config/server';
import { exitText } from '@inspector/events/markers';
import type { Failure } from '@inspector/protocol/status';
import which from 'which';
import { type FailedReply, failureText } from '../reply.ts';
import { stepsUpTo } from '../transport.ts';
import { crashHint, dockerHint, listensOnHttpHint, missingScript, strayedAnswerHint } from './hints.ts';

export interface Evidence {
  config: StdioConfig;
  env: Record<string, string>;
  pid?: number;
  error?: NodeJS.ErrnoException;
  exit?: { code: number | null; signal: string | null };
  /** The last lines of each. */
  stderr: string[];
  stray: string[];
  /** It sent our own handshake back. */
  echoed?: boolean;
}

const SHOWN_LINES = 20;

const FOUND = 'Command found';
const STARTED = 'Process started';
const ANSWERED = 'Server answered';
const STEPS = [FOUND, STARTED, ANSWERED] as const;

const hasFolder = (command: string): boolean => /[\\/]/.test(command);
const searchPath = (env: Record<string, string>): string =>
  Object.entries(env).find(([name]) => name.toUpperCase() === 'PATH')?.[1] ?? '';

function locate({ config: { command, cwd }, env }: Evidence): string | undefined {
  const file = hasFolder(command) ? resolve(cwd ?? '.', command) : command;
  const executable = findCommand(file, searchPath(env));
  return executable ?? (hasFolder(command) && existsSync(file) ? file : undefined);
}

function notFound({
  config: { command, cwd },
  env,
}: Evidence): Pick<Failure, 'message' | 'hint'> & { detail: string } {
  const isCommandLine = /\s/.test(command.trim()) && !/^(?:[a-z]:)?[\\/]/i.test(command);
  const hint = isCommandLine
    ? 'The command contains a whole command line. Give only the program as the command, and the rest as arguments.'
    : hasFolder(command)
      ? 'Check the path. A relative one starts from the working directory.'
      : `Install ${command}, or give its full path. A host started from the desktop often has a shorter PATH than a terminal.`;
  const detail = hasFolder(command)
    ? `There is no file ${resolve(cwd ?? '.', command)}`
    : `Not on PATH: ${searchPath(env)}`;
  return { message: `Command not found: ${command}`, hint, detail };
}

function notStarted(evidence: Evidence, error: NodeJS.ErrnoException): Failure {
  const { cwd, command } = evidence.config;
  const base = { kind: 'not-started', cause: error.message } as const;
  const file = locate(evidence);
  if (cwd !== undefined && !(existsSync(cwd) && statSync(cwd).isDirectory())) {
    const message = `The working directory does not exist: ${resolve(cwd)}`;
    const steps = stepsUpTo(STEPS, file === undefined ? FOUND : STARTED, {
      [FOUND]: file ?? message,
      [STARTED]: message,
    });
    return { ...base, message, hint: 'Correct the working directory (--cwd), or omit it.', steps };
  }
  if (file === undefined) {
    const { detail, ...words } = notFound(evidence);
    return { ...base, ...words, steps: stepsUpTo(STEPS, FOUND, { [FOUND]: detail }) };
  }
  const hint =
    error.code === 'ENOENT'
      ? 'The file exists, so the interpreter on its #! line is missing, or that line ends in CRLF.'
      : 'Make the file executable, or put its interpreter in front of it, as in node server.js or python server.py.';
  const steps = stepsUpTo(STEPS, STARTED, { [FOUND]: file, [STARTED]: error.message });
  return {
    ...base,
    message: `${command} could not be started (${error.code ?? error.message}).`,
    hint,
    steps,
  };
}

/** For a process that ended, or never began. `answered` if it had spoken the protocol before. */
export function explainEnd(evidence: Evidence, answered: boolean): Failure {
  const { config, error, exit } = evidence;
  if (error) return notStarted(evidence, error);
  const ending = exit ? exitText(exit) : 'closed its stdout';
  const output = [...evidence.stray, ...evidence.stderr].join('\n');
  const base = {
    kind: 'exited',
    exitCode: exit?.code ?? undefined,
    signal: exit?.signal ?? undefined,
    stderr: evidence.stderr.slice(-SHOWN_LINES),
  } as const;
  if (answered) {
    const hint =
      exit?.signal === 'SIGKILL'
        ? 'The process was killed. Often the system does this when memory runs out.'
        : crashHint(output);
    return { ...base, message: `The server ${ending}.`, hint, steps: [] };
  }
  const message = `The server ${ending} before it answered.`;
  const file = locate(evidence) ?? config.command;
  const script = missingScript(config);
  if (script !== undefined) {
    const steps = stepsUpTo(STEPS, FOUND, { [FOUND]: `${file} exists, but its script ${script} does not` });
    return {
      ...base,
      message,
      hint: `The script ${script} does not exist. Build the server, or correct the path or the working directory.`,
      steps,
    };
  }
  const hint =
    dockerHint(config, output) ??
    crashHint(output) ??
    (exit?.code === 0
      ? 'It ended without an error, so it probably never starts its stdio transport. Check that the script connects the server and waits.'
      : 'The cause is usually in the last lines of its stderr.');
  return {
    ...base,
    message,
    hint,
    steps: stepsUpTo(STEPS, ANSWERED, {
      [FOUND]: file,
      [STARTED]: startedText(evidence),
      [ANSWERED]: `It ${ending}`,
    }),
  };
}

function startedText({ pid, config, env }: Evidence): string {
  const names = config.inheritEnv ? "Inspector's whole environment" : Object.keys(env).join(', ');
  return `Process ${pid} in ${resolve(config.cwd ?? '.')}, with ${names}`;
}

/** For a process that runs but did not complete the handshake. */
export function explainSilence(evidence: Evidence, reply: FailedReply): Failure {
  const { config } = evidence;
  const stderr = evidence.stderr.slice(-SHOWN_LINES);
  const detail = evidence.echoed
    ? "The command sent Inspector's own request back, instead of answering it."
    : failureText(reply);
  const steps = stepsUpTo(STEPS, ANSWERED, {
    [FOUND]: locate(evidence),
    [STARTED]: startedText(evidence),
    [ANSWERED]: detail,
  });
  if (evidence.echoed) {
    const hint =
      dockerHint(config, '') ??
      'Do not print input to stdout, and do not start the server in a terminal (ssh -t), which echoes.';
    return { kind: 'refused', message: detail, hint, stderr, steps };
  }
  if (reply.outcome === 'protocol-error')
    return { kind: 'refused', message: `The server refused the handshake: ${detail}`, steps, stderr };
  const output = [...evidence.stray, ...evidence.stderr].join('\n');
  const hint =
    dockerHint(config, output) ??
    strayedAnswerHint(evidence.stray, stderr) ??
    listensOnHttpHint(output) ??
    'Check that the server reads stdin and flushes stdout after each line. If it is only slow to start, as on a first download, increase the connection timeout.';
  return { kind: 'unreachable', message: detail, hint, steps, stderr };
}

export function findCommand(command: string, path: string | undefined): string | null {
  return which.sync(command, { path, nothrow: true });
}
