// The server's tools, as a run offers them to a model.

import type { ChatServer } from '@inspector/chat/toolbox';
import type { Connection } from '@inspector/client/connection';
import type { Listing } from '@inspector/client/listing';
import { checksOf, type SavedPrompt, toolsNamedBy } from '@inspector/collections/prompts';
import { isReadOnly } from '@inspector/display/items';
import { didYouMean } from '@inspector/display/suggest';
import { entriesOf, membersOf, objectText } from '@inspector/json/text';
import { Unscored } from './unscored.ts';

export interface OfferOptions {
  connection: Connection;
  server: Pick<ChatServer, 'id' | 'name'>;
  /** By tool, what the model reads in place of the server's description. */
  descriptions?: ReadonlyMap<string, string>;
}

export interface Offer {
  server: ChatServer;
  readOnly: ReadonlyMap<string, boolean>;
  definitions: readonly unknown[];
}

/** A tool that also says that it is destructive is not, nor is a name that one of its definitions does not mark. */
export function readOnlyByName(tools: readonly unknown[]): Map<string, boolean> {
  const readOnly = new Map<string, boolean>();
  for (const tool of tools) {
    const { name, annotations } = membersOf(tool);
    const isSafe = isReadOnly(tool) && membersOf(annotations).destructiveHint !== true;
    if (typeof name === 'string') readOnly.set(name, readOnly.get(name) !== false && isSafe);
  }
  return readOnly;
}

export function offerOf(
  listing: Listing | undefined,
  { connection, server, descriptions }: OfferOptions,
): Offer {
  const { status, trace } = connection;
  const { items = [], values = [], excluded } = listing ?? {};
  const mask = (text: string): string => trace.secrets.mask(text);
  const edited = (text: string, index: number): string => {
    const { name } = membersOf(values[index]);
    const description = typeof name === 'string' ? descriptions?.get(name) : undefined;
    if (description === undefined) return text;
    return objectText(new Map(entriesOf(text)).set('description', JSON.stringify(description)));
  };
  return {
    readOnly: readOnlyByName(values),
    definitions: values,
    server: {
      ...server,
      tools: items.map(edited).map(mask),
      unmasked: items,
      excluded,
      instructions: status.state === 'connected' ? mask(status.greeting.instructions ?? '') : undefined,
      mask,
      connected: () => Promise.resolve(connection),
    },
  };
}

/**
 * With a typo, `never` would always pass and `calls` always fail. A tool that the file allows by name may be listed
 * only later in a run, and a schema need not list every argument.
 */
export function checkNames(prompt: SavedPrompt, { readOnly, definitions }: Offer): void {
  for (const check of checksOf(prompt)) {
    const unknown = toolsNamedBy(check).find((tool) => !readOnly.has(tool) && !prompt.allow.includes(tool));
    if (unknown !== undefined) {
      const message = `Line ${check.line} names '${unknown}', and the server has no such tool.`;
      throw new Unscored('file', message, didYouMean(unknown, readOnly.keys()));
    }
    if (!('tool' in check)) continue;
    const { inputSchema } = membersOf(definitions.find((tool) => membersOf(tool).name === check.tool));
    const known = Object.keys(membersOf(membersOf(inputSchema).properties));
    for (const name of check.argumentNames) {
      const hint = known.includes(name) ? undefined : didYouMean(name, known);
      if (hint)
        throw new Unscored(
          'file',
          `Line ${check.line} names '${name}', and ${check.tool} has no such argument.`,
          hint,
        );
    }
  }
}
