import { InspectorError } from '@inspector/errors/error';
import { Conversation } from '@inspector/chat/conversation';
import { sample } from '@inspector/chat/sampling';
import { Toolbox, type ChatServer } from '@inspector/chat/toolbox';
import { Connection } from '@inspector/client/connection';
import { fetchList } from '@inspector/client/listing';
import { Trace } from '@inspector/trace/trace';
import type { ChatCall, Decision, Endpoint } from '@inspector/api/chat';
import { declined } from '@inspector/protocol/input';
import { formatJson } from '@inspector/json/format';
import { offered } from '@inspector/protocol/handshake';
import type { Flags } from '../../arguments/flags.ts';
import { errorText } from '../../exit.ts';
import type { Answers } from '../../input/answers.ts';
import { readLine } from '../../input/read-line.ts';
import { responderFor } from '../../input/responder.ts';
import { connectionError, replyError } from '@inspector/client/failures';
import type { Job, Peer } from '../../one-shot/session.ts';
import type { Target } from '../../target/resolve.ts';
import { prepareSignIn } from '../../one-shot/sign-in.ts';
import { whileStoppable } from '../../signals.ts';
import { didYouMean } from '../../suggest.ts';
import { printError } from '../../terminal.ts';
import { callText, suspectsText, Transcript } from './transcript.ts';

interface Settings {
  flags: Flags;
  endpoint: Endpoint;
  maxSteps: number | undefined;
  answers: Answers;
  target: Target;
  others: Target[];
  otherFlags: Flags;
}

const hasTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

async function askUser(question: string, signal: AbortSignal): Promise<Decision> {
  const typed = (await readLine(question, signal))?.normalize('NFKC').trim().toLowerCase() ?? 'no';
  // A second Enter after the last answer is no answer to this question.
  if (typed === '') return askUser(question, signal);
  if (/^a(?:lways)?$/.test(typed)) return 'always';
  return /^y(?:es)?$/.test(typed) ? 'once' : 'deny';
}

/** The error that the last turn amounts to. */
function errorOf({ turns }: Conversation): InspectorError | undefined {
  const last = turns.at(-1);
  if (last?.kind === 'note') return new InspectorError(last.text, { hint: '--max-steps sets it.' });
  if (last?.kind !== 'model' || !last.failure) return undefined;
  const { message, hint, status } = last.failure;
  return new InspectorError(message, {
    status,
    hint: [hint, ...suspectsText(last)].filter(Boolean).join(' ') || undefined,
  });
}

class ChatJob implements Job {
  readonly #settings: Settings;
  readonly #others: Connection[] = [];
  /** By server and row, until it is shown. */
  readonly #responses = new Map<string, string>();

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  async #join(connection: Connection, target: Target, peer: Peer, id: string): Promise<ChatServer> {
    const { flags, endpoint, answers } = this.#settings;
    const { trace, status } = connection;
    const usual = responderFor(answers, { ...peer, connection });
    connection.inputs.responder = async (input, signal) => {
      if (input.kind !== 'sampling' || answers.sampling.length > 0 || !(flags.has('--yes') || hasTerminal()))
        return usual(input, signal);
      if (!flags.has('--yes')) {
        printError(`The server asks the model:\n${trace.secrets.mask(formatJson(input.params))}`);
        if ((await askUser('Send it? [y]es, [n]o: ', signal)) === 'deny') return declined('sampling');
      }
      return sample(endpoint, trace, input.params, signal);
    };
    trace.subscribe((event, [entry]) => {
      if (event.type === 'message' && event.dir === 'in' && entry?.envelope?.kind === 'response')
        this.#responses.set(`${id} ${entry.row.parent ?? entry.row.seq}`, event.text);
    });
    const hasTools = status.state === 'connected' && offered(status.greeting, 'tools');
    const listing = hasTools ? await fetchList(connection, 'tools') : undefined;
    if (listing?.failed) throw replyError(listing.failed, connection.status);
    const tools = trace.secrets.maskStrings(listing?.items ?? []);
    return {
      id,
      name: target.name,
      tools,
      connected: () => Promise.resolve(connection),
    };
  }

  async #servers(peer: Peer): Promise<ChatServer[]> {
    const { target, others } = this.#settings;
    const servers = [await this.#join(peer.connection, target, peer, '0')];
    for (const other of others) {
      const connection = new Connection(new Trace());
      this.#others.push(connection);
      connection.trace.secrets.addAll(other.secrets);
      connection.auth.owner = other.owner;
      if (other.config.type !== 'stdio')
        await prepareSignIn(connection, other.config, this.#settings.otherFlags);
      const status = await connection.connect(other.config);
      if (status.state === 'failed') throw connectionError(status.failure);
      servers.push(await this.#join(connection, other, peer, String(servers.length)));
    }
    return servers;
  }

  #toolbox(servers: ChatServer[], { reporter }: Peer): Toolbox {
    const { flags } = this.#settings;
    const [named, allowed] = [flags.all('--tool-name'), flags.all('--allow')];
    const toolbox = new Toolbox(
      () => servers,
      (_server, tool) => named.length === 0 || named.includes(tool),
    );
    const tools = toolbox.all();
    const names = tools.map(({ tool }) => tool);
    const unknown = [...named, ...allowed].find((name) => !names.includes(name));
    if (unknown !== undefined)
      throw new InspectorError(`Tool '${unknown}' not found on server.`, {
        code: 'tool_not_found',
        hint: didYouMean(unknown, names),
      });
    toolbox.set(
      tools.map(({ server, tool }) => ({
        server,
        tool,
        isAllowed: flags.has('--yes') || allowed.includes(tool),
      })),
    );
    for (const { tool, alias, serverName } of tools)
      if (alias !== tool) reporter?.note(`[model] ${tool} of ${serverName} is offered as ${alias}`);
    return toolbox;
  }

  async perform(peer: Peer): Promise<InspectorError | undefined> {
    const { flags, endpoint, maxSteps } = this.#settings;
    const { connection, reporter, signal, warn } = peer;
    const transcript = new Transcript(reporter, ({ target, row }) =>
      this.#responses.get(`${target?.server} ${row}`),
    );
    const approve = (call: ChatCall, stopped: AbortSignal): Promise<Decision> => {
      if (hasTerminal() && !reporter) printError(callText(call));
      if (hasTerminal()) return askUser('Make this call? [y]es, [n]o, [a]lways: ', stopped);
      warn(
        `The call was not made: there is no terminal to approve it on. Give --yes or --allow ${call.target?.tool}.`,
      );
      return Promise.resolve('deny');
    };
    const toolbox = this.#toolbox(await this.#servers(peer), peer);
    const conversation = new Conversation({ trace: connection.trace, toolbox, approve });
    conversation.subscribe(() => transcript.show(conversation.turns.at(-1)));
    conversation.system = flags.get('--system') ?? '';
    conversation.maxSteps = maxSteps ?? conversation.maxSteps;

    const prompt = flags.get('--prompt');
    if (prompt === undefined) return this.#converse(conversation, signal);
    await conversation.send(endpoint, prompt, signal);
    return errorOf(conversation);
  }

  async #converse(conversation: Conversation, signal: AbortSignal): Promise<undefined> {
    const { endpoint } = this.#settings;
    printError(`Talking to ${endpoint.model} at ${endpoint.baseUrl}. Ctrl-C stops a reply, and Ctrl-D ends.`);
    for (let line; (line = await readLine('> ', signal)) !== undefined;) {
      const text = line.trim() || undefined;
      if (text === undefined && !conversation.canGoOn) continue;
      await whileStoppable((stopped) =>
        conversation.send(endpoint, text, AbortSignal.any([signal, stopped])),
      );
      const error = errorOf(conversation);
      if (error) printError(errorText(error));
      if (conversation.canGoOn) printError('An empty line asks the model again.');
    }
    return undefined;
  }

  async conclude(): Promise<void> {
    await Promise.all(this.#others.map((connection) => connection.disconnect()));
  }
}

export const chatJob = (settings: Settings): Job => new ChatJob(settings);
