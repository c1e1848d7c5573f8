import type { ChatCall, Decision, Endpoint, Turn } from '@inspector/api/chat';
import type { Conversation } from '@inspector/chat/conversation';
import { sample } from '@inspector/chat/sampling';
import type { Toolbox } from '@inspector/chat/toolbox';
import { countCalls } from '@inspector/chat/transcript';
import { replyError } from '@inspector/client/failures';
import { mistakesText } from '@inspector/display/eval-text';
import { InspectorError } from '@inspector/errors/error';
import { formatJson } from '@inspector/json/format';
import { declined } from '@inspector/protocol/input';
import { openChat } from '@inspector/workspace/features/chat/open-chat';
import type { Server } from '@inspector/workspace/server';
import type { Flags } from '../../arguments/flags.ts';
import { errorText } from '../../exit.ts';
import { whileStoppable } from '../../lifetime.ts';
import type { Answers } from '../../one-shot/answers.ts';
import type { Reporter } from '../../one-shot/reporter.ts';
import { readLine, responderFor } from '../../one-shot/responder.ts';
import type { Job, Session } from '../../one-shot/session.ts';
import { didYouMean } from '@inspector/display/suggest';
import type { Target } from '../../target/resolve.ts';
import { hasTerminal, printLine } from '../../terminal.ts';
import { chatJson } from './json-report.ts';
import { callText, suspectsText, Transcript } from './transcript.ts';

interface Settings {
  flags: Flags;
  endpoint: Endpoint;
  maxSteps: number | undefined;
  answers: Answers;
  others: Target[];
  /** The options that apply to the other servers too. */
  otherFlags: Flags;
}

async function askUser(question: string, signal: AbortSignal): Promise<Decision> {
  const typed = (await readLine(question, signal))?.normalize('NFKC').trim().toLowerCase() ?? 'no';
  // A second Enter after the last answer is no answer to this question.
  if (typed === '') return askUser(question, signal);
  if (/^a(?:lways)?$/.test(typed)) return 'always';
  return /^y(?:es)?$/.test(typed) ? 'once' : 'deny';
}

/** The error of the last turn, if it failed. */
function errorOf({ turns }: Conversation): InspectorError | undefined {
  const last = turns.at(-1);
  if (last?.kind === 'note')
    return new InspectorError(last.text, { hint: 'Raise the limit with --max-steps.' });
  if (last?.kind !== 'model' || !last.failure) return undefined;
  const { message, hint, status } = last.failure;
  return new InspectorError(message, {
    status,
    hint: [hint, ...suspectsText(last)].filter(Boolean).join(' ') || undefined,
  });
}

/** Lets the model answer the server's sampling requests, and loads the server's tools. */
async function prepare(
  server: Server,
  { flags, endpoint, answers }: Settings,
  reporter: Reporter,
): Promise<void> {
  const { connection, trace } = server;
  const fallback = responderFor(answers, reporter);
  connection.inputs.responder = async (input, signal) => {
    if (input.kind !== 'sampling' || answers.sampling.length > 0 || !(flags.has('--yes') || hasTerminal()))
      return fallback(input, signal);
    if (!flags.has('--yes')) {
      reporter.say(`The server asks the model:\n${formatJson(input.params)}`);
      if ((await askUser('Send it? [y]es, [n]o: ', signal)) === 'deny') return declined('sampling');
    }
    return sample(endpoint, trace, input.params, signal);
  };
  const failed = await server.loadList('tools');
  if (failed) throw replyError(failed, server.status);
}

function allowTools(toolbox: Toolbox, flags: Flags, reporter: Reporter): void {
  const [tools, allowed] = [toolbox.all(), flags.all('--allow')];
  const names = tools.map(({ tool }) => tool);
  const unknown = [...flags.all('--tool-name'), ...allowed].find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new InspectorError(`Tool '${unknown}' not found on server.`, {
      code: 'tool_not_found',
      hint: didYouMean(unknown, names),
    });
  for (const name of flags.all('--tool-name')) {
    const named = tools.filter(({ tool }) => tool === name);
    if (named.every(({ withheld }) => withheld))
      throw new InspectorError(`Tool '${name}' cannot be offered to a model, because ${named[0]?.withheld}.`);
  }
  toolbox.set(
    tools.map(({ server, tool }) => ({
      server,
      tool,
      isAllowed: flags.has('--yes') || allowed.includes(tool),
    })),
  );
  for (const { tool, alias, serverName, withheld } of tools) {
    if (withheld) reporter.note(`[model] ${tool} of ${serverName} is not offered, because ${withheld}`);
    else if (alias !== tool) reporter.note(`[model] ${tool} of ${serverName} is offered as ${alias}`);
  }
}

function approve(call: ChatCall, reporter: Reporter, signal: AbortSignal): Promise<Decision> {
  if (hasTerminal() && reporter.isQuiet) reporter.say(callText(call));
  if (hasTerminal()) return askUser('Make this call? [y]es, [n]o, [a]lways: ', signal);
  reporter.warn(
    `The call was not made: there is no terminal to approve it on. Give --yes or --allow ${call.target?.tool}.`,
  );
  return Promise.resolve('deny');
}

async function converse(
  conversation: Conversation,
  endpoint: Endpoint,
  { reporter, signal }: Session,
): Promise<undefined> {
  reporter.say(
    `Talking to ${endpoint.model} at ${endpoint.baseUrl}. Ctrl-C stops a reply, and Ctrl-D exits.`,
  );
  for (let line; (line = await readLine('> ', signal)) !== undefined;) {
    const text = line.trim() || undefined;
    if (text === undefined && !conversation.canGoOn) continue;
    await whileStoppable((stopped) => conversation.send(endpoint, text, AbortSignal.any([signal, stopped])));
    const error = errorOf(conversation);
    if (error) reporter.say(errorText(error));
    if (conversation.canGoOn) reporter.say('Press Enter to ask the model again.');
  }
  return undefined;
}

async function chat(
  session: Session,
  settings: Settings,
  onOpen: (conversation: Conversation) => void,
): Promise<InspectorError | undefined> {
  const { server, reporter, signal, connect } = session;
  const { flags, endpoint, maxSteps } = settings;
  await prepare(server, settings, reporter);
  const others: Server[] = [];
  for (const target of settings.others) {
    const other = await connect(target, settings.otherFlags);
    await prepare(other, settings, reporter);
    others.push(other);
  }

  const named = flags.all('--tool-name');
  const { toolbox, conversation } = openChat(server, {
    others: () => others,
    isOffered: (_server, tool) => named.length === 0 || named.includes(tool),
    approve: (call, stopped) => approve(call, reporter, stopped),
  });
  allowTools(toolbox, flags, reporter);
  const transcript = new Transcript(reporter, [server, ...others], flags.get('--format') !== 'json');
  onOpen(conversation);
  conversation.subscribe(() => transcript.show(conversation.turns.at(-1)));
  conversation.system = flags.get('--system') ?? '';
  conversation.maxSteps = maxSteps ?? conversation.maxSteps;

  const prompt = flags.get('--prompt');
  if (prompt === undefined) return converse(conversation, endpoint, session);
  await conversation.send(endpoint, prompt, signal);
  // The reply may say that all went well.
  const mistakes = mistakesText(countCalls(conversation.turns));
  if (mistakes !== '') reporter.warn(`The conversation had ${mistakes}.`);
  return errorOf(conversation);
}

export function chatJob(settings: Settings): Job {
  let opened: { turns: Turn[]; mask: (text: string) => string } | undefined;
  return {
    perform: (session) =>
      chat(session, settings, ({ turns }) => (opened = { turns, mask: session.reporter.mask })),
    async conclude(error) {
      if (opened && settings.flags.get('--format') === 'json')
        await printLine(chatJson(settings.endpoint.model, opened.turns, error, opened.mask));
      return undefined;
    },
  };
}
