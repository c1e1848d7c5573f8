// The tools that a model can be offered, under names that every provider takes.

import type { ChatOptions, OfferedTool, Suspect } from '@inspector/api/chat';
import { Review } from '@inspector/checks/hosts/review';
import type { Connection } from '@inspector/client/connection';
import { isRecord, parseJson } from '@inspector/json/text';
import { isVisibleTo } from '@inspector/protocol/apps';

export interface ChatServer {
  id: string;
  name: string;
  /** The exact text of each, masked. */
  tools: readonly string[];
  /** The same as the server wrote them. They must not be shown. */
  unmasked: readonly string[];
  /** The indexes of those that a client must not offer. */
  excluded?: readonly number[];
  /** Masked. */
  instructions?: string;
  mask(text: string): string;
  connected(): Promise<Connection>;
}

export interface Tool extends OfferedTool {
  owner: ChatServer;
  text: string;
  unmaskedText: string;
  definition: Record<string, unknown>;
}

const MAX_NAME_LENGTH = 64;
const API_HOSTS = ['openai-api', 'gemini-api', 'anthropic-api'] as const;

const portable = (name: string): string =>
  name
    .replaceAll(/[^\w-]/gu, '_')
    .replace(/^(?![A-Za-z_])/, '_')
    .slice(0, MAX_NAME_LENGTH);

/** A name that is fine and offered once stays as it is. */
function giveAliases(tools: Tool[]): void {
  const counts = new Map<string, number>();
  for (const { tool } of tools) counts.set(tool, (counts.get(tool) ?? 0) + 1);
  const isFine = ({ tool }: Tool): boolean => portable(tool) === tool && counts.get(tool) === 1;
  const taken = new Set(tools.filter(isFine).map(({ tool }) => tool));
  const numbers = new Map<string, number>();
  for (const each of tools.filter((tool) => !isFine(tool))) {
    const stem = portable(counts.get(each.tool) === 1 ? each.tool : `${each.serverName}__${each.tool}`);
    for (each.alias = stem; taken.has(each.alias);) {
      const number = (numbers.get(stem) ?? 1) + 1;
      numbers.set(stem, number);
      each.alias = `${stem.slice(0, MAX_NAME_LENGTH - 1 - String(number).length)}_${number}`;
    }
    taken.add(each.alias);
  }
}

function withheldReason(definition: unknown, isExcluded: boolean): string | undefined {
  if (isExcluded) return 'its x-mcp-header is invalid';
  return isVisibleTo(definition, 'model') ? undefined : 'its _meta.ui.visibility leaves out "model"';
}

const keyOf = ({ server, tool }: Pick<OfferedTool, 'server' | 'tool'>): string => `${server} ${tool}`;

export class Toolbox {
  readonly #servers: () => ChatServer[];
  readonly #isUsual: (server: ChatServer, tool: string) => boolean;
  readonly #switches = new Map<string, Partial<OfferedTool>>();
  readonly #parsed = new WeakMap<readonly string[], unknown[]>();

  /** `isUsual` says which tools are offered until the user chooses. */
  constructor(servers: () => ChatServer[], isUsual: (server: ChatServer, tool: string) => boolean) {
    this.#servers = servers;
    this.#isUsual = isUsual;
  }

  set(changes: NonNullable<ChatOptions['tools']>): void {
    for (const change of changes)
      this.#switches.set(keyOf(change), { ...this.#switches.get(keyOf(change)), ...change });
  }

  allowNone(): void {
    for (const switches of this.#switches.values()) switches.isAllowed = false;
  }

  isAllowed(tool: Pick<OfferedTool, 'server' | 'tool'>): boolean {
    return this.#switches.get(keyOf(tool))?.isAllowed ?? false;
  }

  #toolsOf(owner: ChatServer): Tool[] {
    const values = this.#parsed.get(owner.tools) ?? owner.tools.map(parseJson);
    this.#parsed.set(owner.tools, values);
    const excluded = new Set(owner.excluded);
    return values.flatMap((definition, index): Tool[] => {
      if (!isRecord(definition) || typeof definition.name !== 'string') return [];
      const names = { server: owner.id, serverName: owner.name, tool: definition.name };
      const { isOffered = this.#isUsual(owner, names.tool), isAllowed = false } =
        this.#switches.get(keyOf(names)) ?? {};
      const withheld = withheldReason(definition, excluded.has(index));
      return [
        {
          ...names,
          alias: names.tool,
          isOffered: isOffered && withheld === undefined,
          withheld,
          isAllowed,
          owner,
          definition,
          text: owner.tools[index] ?? '',
          unmaskedText: owner.unmasked[index] ?? '',
        },
      ];
    });
  }

  /** For the system prompt: those of the first server, and of each other that has a tool among `tools` on offer. */
  instructions(tools: Tool[]): string {
    const inUse = new Set(tools.flatMap(({ server, isOffered }) => (isOffered ? server : [])));
    return this.#servers()
      .filter(({ id, instructions }, index) => instructions?.trim() && (index === 0 || inUse.has(id)))
      .map(
        ({ name, instructions }) =>
          `Instructions of the MCP server ${JSON.stringify(name)}:\n${instructions}`,
      )
      .join('\n\n');
  }

  all(): Tool[] {
    const tools = this.#servers().flatMap((server) => this.#toolsOf(server));
    giveAliases(tools.filter(({ isOffered }) => isOffered));
    return tools;
  }
}

export function functionOf(name: string, { description, inputSchema }: Record<string, unknown>): object {
  return { type: 'function', function: { name, description, parameters: inputSchema } };
}

/** The tools that a refusal names, by name or by place. Failing that, those with an error in Checks. */
export function suspectsOf(message: string, offered: Tool[]): Suspect[] {
  const place = /function_?declarations\[(\d+)/i.exec(message) ?? /\btools[[.](\d+)/.exec(message);
  const quoted = new Set(message.match(/(?<=['"`])[\w-]+(?=\\?['"`])/g));
  const named = offered.filter(({ alias }, index) =>
    place ? String(index) === place[1] : quoted.has(alias),
  );
  const suspects = (named.length > 0 ? named : offered).map(
    ({ server, serverName, tool, alias, definition, text }) => {
      const sent = {
        kind: 'tools',
        value: { ...definition, name: alias, outputSchema: undefined },
        text,
        findings: [],
      } as const;
      const { findings } = new Review({ name: serverName, isNamed: false }, [], {
        hosts: API_HOSTS,
      }).definition(sent);
      const serious = findings.filter(
        ({ severity }) => severity === 'error' || (named.length > 0 && severity === 'warning'),
      );
      return {
        server,
        tool,
        findings: serious.map((finding) => ({ rule: finding.rule, message: finding.message })),
      };
    },
  );
  return named.length > 0 ? suspects : suspects.filter(({ findings }) => findings.length > 0);
}
