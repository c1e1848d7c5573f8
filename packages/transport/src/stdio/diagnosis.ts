import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { StdioConfig } from '@inspector/config/server';
import { exitText } from '@inspector/events/markers';
import type { Failure } from '@inspector/protocol/status';
import which from 'which';
import { downloadHint } from '../launchers/download-hint.ts';
import { type FailedReply, failureText } from '../reply.ts';
import { stepsUpTo } from '../transport.ts';
import { crashHint } from './crash-hints.ts';
import {
  dockerHint,
  framingHint,
  LINE_FRAMING,
  listensOnHttpHint,
  missingScript,
  strayedAnswerHint,
} from './hints.ts';
import type { OutputTail } from './output-tail.ts';
import { isUnstopped } from './process-tree.ts';

export interface Evidence {
  config: StdioConfig;
  env: Record<string, string>;
  pid?: number;
  error?: NodeJS.ErrnoException;
  exit?: { code: number | null; signal: string | null };
  stderr: OutputTail;
  /** The text on stdout that is no message. */
  stray: OutputTail;
  /** It sent our own handshake back. */
  echoed?: boolean;
}

const QUOTED_LENGTH = 300;

const FOUND = 'Command found';
const STARTED = 'Process started';
const ANSWERED = 'Server answered';
const STEPS = [FOUND, STARTED, ANSWERED] as const;

const outputOf = ({ stray, stderr }: Evidence): string => [...stray.lines, ...stderr.lines].join('\n');
const hasFolder = (command: string): boolean => /[\\/]/.test(command);
const searchPath = (env: Record<string, string>): string =>
  Object.entries(env).find(([name]) => name.toUpperCase() === 'PATH')?.[1] ?? '';

function locate({ config: { command, cwd }, env }: Evidence): string | undefined {
  const file = hasFolder(command) ? resolve(cwd ?? '.', command) : command;
  const executable = findCommand(file, searchPath(env));
  return executable ?? (hasFolder(command) && existsSync(file) ? file : undefined);
}

function notFound({
  config: { command, cwd, env: given },
  env,
}: Evidence): Pick<Failure, 'message' | 'hint'> & { detail: string } {
  const why =
    searchPath(given) === searchPath(env)
      ? "The PATH in the server's variables replaces yours."
      : 'A host started from the desktop often has a shorter PATH than a terminal.';
  const isCommandLine = /\s/.test(command.trim()) && !/^(?:[a-z]:)?[\\/]/i.test(command);
  const hint = isCommandLine
    ? 'The command contains a space. If it is a whole command line, give only the program as the command, and the rest as arguments.'
    : hasFolder(command)
      ? 'Check the path. A relative one starts from the working directory.'
      : `Install ${command}, or give its full path. ${why}`;
  const detail = hasFolder(command)
    ? `There is no file ${resolve(cwd ?? '.', command)}`
    : `Not on PATH: ${searchPath(env)}`;
  return { message: `Command not found: ${command}`, hint, detail };
}

function unstartableHint(file: string, { code = '' }: NodeJS.ErrnoException): string | undefined {
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    return `${file} is a folder. Name the program in it.`;
  if (code === 'ENOENT')
    return 'The file exists, but what runs it was not found. If it is a script, check the interpreter on its #! line, and that the line does not end in CRLF.';
  return ['EACCES', 'ENOEXEC', 'EFTYPE', 'UNKNOWN'].includes(code)
    ? 'Make the file executable, or put its interpreter in front of it, as in node server.js or python server.py.'
    : undefined;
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
  const steps = stepsUpTo(STEPS, STARTED, { [FOUND]: file, [STARTED]: error.message });
  return {
    ...base,
    message: `${command} could not be started (${error.code ?? error.message}).`,
    hint: unstartableHint(file, error),
    steps,
  };
}

export function causeHint({ exit, stderr, stray, env }: Evidence): string | undefined {
  if (exit?.signal === 'SIGKILL')
    return 'Inspector did not kill it. One thing that does is the system, when memory runs out.';
  const { lastError } = stderr;
  // A longer one is not cut, since a part of a secret would not be masked.
  const isQuotable = lastError !== undefined && lastError.length <= QUOTED_LENGTH;
  return (
    crashHint(stderr.ending, env) ??
    crashHint(stray.ending, env) ??
    framingHint(stderr.ending) ??
    (isQuotable ? `The last error in its stderr: ${lastError}` : undefined)
  );
}

function unknownCauseHint({ exit, stderr }: Evidence): string {
  if (exit?.code === 0)
    return 'It reported no error. Check that the command starts the server, connects its stdio transport and keeps running.';
  return stderr.lines.length > 0
    ? 'Look for the cause in its stderr.'
    : 'It wrote nothing to stderr. Run the command in a terminal to see what it does.';
}

/** For a process that ended, or never began. `answered` if it had spoken the protocol before. */
export function explainEnd(evidence: Evidence, answered: boolean): Failure {
  const { config, error, exit } = evidence;
  if (error && isUnstopped(error))
    return { kind: 'exited', message: 'The process could not be stopped.', steps: [] };
  if (error) return notStarted(evidence, error);
  const ending = exit ? exitText(exit) : 'closed its stdout';
  const output = outputOf(evidence);
  const base = {
    kind: 'exited',
    exitCode: exit?.code ?? undefined,
    signal: exit?.signal ?? undefined,
    stderr: evidence.stderr.lines,
  } as const;
  if (answered) return { ...base, message: `The server ${ending}.`, hint: causeHint(evidence), steps: [] };
  const message = `The server ${ending} before it answered.`;
  const file = locate(evidence) ?? config.command;
  const script = missingScript(config, output);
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
    downloadHint(config, Object.keys(evidence.env), output) ??
    causeHint(evidence) ??
    unknownCauseHint(evidence);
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
  const count = Object.keys(env).length;
  // A host's rule may pass on hundreds.
  const some = config.hostEnv && count > 30 ? `${count} variables` : Object.keys(env).join(', ');
  const names = config.inheritEnv ? "Inspector's whole environment" : some;
  return `Process ${pid} in ${resolve(config.cwd ?? '.')}, with ${names}`;
}

/** For a process that runs but did not complete the handshake. */
export function explainSilence(evidence: Evidence, reply: FailedReply): Failure {
  const { config } = evidence;
  const stderr = evidence.stderr.lines;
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
  const output = outputOf(evidence);
  const hint =
    dockerHint(config, output) ??
    strayedAnswerHint(evidence.stray.lines, stderr) ??
    listensOnHttpHint(output) ??
    framingHint(output) ??
    `Check that the server reads lines from stdin, and flushes stdout after each answer. ${LINE_FRAMING} If it is only slow to start, increase the connection timeout.`;
  return { kind: 'unreachable', message: detail, hint, steps, stderr };
}

export function findCommand(command: string, path: string | undefined): string | null {
  return which.sync(command, { path, nothrow: true });
}
