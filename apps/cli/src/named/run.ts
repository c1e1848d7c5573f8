// `inspector @NAME COMMAND`. A call takes little more than Node's start, so this loads little.

import { readFileSync } from 'node:fs';
import { startOf } from '@inspector/display/format';
import { InspectorError, toInspectorError } from '@inspector/errors/error';
import { projectOf } from '@inspector/instances/project';
import type { Invocation } from '../arguments/mode.ts';
import { exitCodeOf } from '../exit.ts';
import { interruption } from '../lifetime.ts';
import { Reporter } from '../one-shot/reporter.ts';
import { hasTerminal, printError, printLine } from '../terminal.ts';
import type { AnyCommandName, CommandName } from './commands.ts';
import { type Answer, cutText, type Front, MAX_TEXT_LENGTH } from './front.ts';
import { HANDLERS } from './handlers.ts';
import { usageError } from './operands.ts';
import { Project } from './project.ts';
import { commandLine, shellHints } from './shell-hints.ts';

function frontOf({ mode, flags }: Invocation, reporter: Reporter, stopped: AbortSignal): Front {
  const isExact = flags.get('--format') === 'json';
  const terminal: Front['terminal'] = {
    async ask(input) {
      reporter.stopWaiting();
      return (await import('../one-shot/responder.ts')).askOnTerminal(input, reporter, stopped);
    },
    showSignIn(text, url) {
      reporter.stopWaiting();
      printError(`${text} Open this address in a browser:\n${url}`);
      void import('../browser.ts').then(({ openBrowser }) => openBrowser(url));
    },
  };
  return {
    via: 'shell',
    hintsFor: shellHints,
    note: (text) => reporter.note(text),
    isExact,
    isFull: flags.has('--full') || mode.command === 'show',
    terminal: hasTerminal() && !isExact ? terminal : undefined,
  };
}

async function print(
  answer: Answer,
  { isExact, isFull }: Front,
  { mode, name, target }: Invocation,
): Promise<void> {
  if (isExact) {
    const json = answer.json();
    return json === '' ? undefined : (await import('../modes/cli/output.ts')).printJson(json, true);
  }
  const text = answer.text().replace(/\n$/, '');
  if (isFull || answer.isWhole || text.length <= MAX_TEXT_LENGTH)
    return text === '' ? undefined : printLine(text);
  const start = startOf(text, MAX_TEXT_LENGTH);
  const rest =
    answer.rest?.(start.length) ?? commandLine(`@${name}`, mode.command ?? '', ...target, '--full');
  return printLine(`${start}\n[${cutText(0, start.length, text.length)} All of it: ${rest}]`);
}

async function runCommand(command: CommandName, invocation: Invocation): Promise<number> {
  const { mode, flags, name = '' } = invocation;
  if (name === '' && command !== 'status')
    throw usageError(mode, `${command} needs a name right after the @.`);
  const reporter = new Reporter(flags.has('--quiet'));
  const stopping = new AbortController();
  const front = frontOf(invocation, reporter, stopping.signal);
  const project = new Project(projectOf(), front);

  async function work(): Promise<InspectorError | undefined> {
    if (command !== 'log' && command !== 'stream' && !invocation.target.includes('-'))
      reporter.waitFor(`@${name} ${command}`);
    const answer = await HANDLERS[command]({ ...invocation, name, project: () => project.look() });
    reporter.stopWaiting();
    // A reader that is slow must not keep an Inspector from ending.
    await project.close();
    if (answer) await print(answer, front, invocation);
    for (const note of answer?.notes ?? []) reporter.note(note);
    return answer?.error;
  }

  const ending = await Promise.race([work().catch(toInspectorError), interruption()]);
  const closed = project.close();
  stopping.abort();
  reporter.stopWaiting();
  await closed;
  if (!ending) return 0;
  const isError = ending instanceof InspectorError;
  // That is how one stops following.
  if (!isError && (flags.has('--follow') || command === 'stream')) return ending.exitStatus;
  reporter.fail(isError ? ending : new InspectorError(`Interrupted by ${ending.signal}.`), []);
  return isError ? exitCodeOf(ending) : ending.exitStatus;
}

export async function run(invocation: Invocation): Promise<number> {
  const command = invocation.mode.command as AnyCommandName;
  if (command === 'background') return (await import('./background.ts')).runBackground();
  if (command === 'complete') return (await import('./complete.ts')).printCompletions(invocation.target);
  if (command !== 'help') return runCommand(command, invocation);
  await printLine(
    readFileSync(new URL('../skills/inspector/SKILL.md', import.meta.url), 'utf8')
      .replaceAll('\r\n', '\n')
      .trimEnd(),
  );
  return 0;
}
