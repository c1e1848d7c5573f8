import type { ServerView } from '@inspector/api/views';
import type { Item } from '@inspector/display/items';
import { entriesOf, kindAt, unquote } from '@inspector/json/text';
import { offersCompletion } from '@inspector/protocol/handshake';
import { draftValue } from '@inspector/schema/draft';
import { useMemo } from 'react';
import { call } from '../api/client.ts';
import { type Owner, readDraft } from '../calls/memory.ts';
import type { Suggest } from '../form/suggestions.tsx';

const FIRST_VERSION_WITH_CONTEXT = '2025-06-18';

function otherArguments(server: Owner, item: Item, name: string): Record<string, string> {
  const draft = draftValue(readDraft(server, item));
  const members = 'text' in draft && kindAt(draft.text) === 'object' ? entriesOf(draft.text) : [];
  return Object.fromEntries(
    members
      .filter(([key, text]) => key !== name && kindAt(text) === 'string')
      .map(([key, text]) => [key, unquote(text)]),
  );
}

/** Asks the server to complete an argument of a prompt or a variable of a template, given the others. */
export function useSuggest(
  { id, name: serverName, identity, status }: ServerView,
  item: Item,
): Suggest | undefined {
  const handshake = status.state === 'connected' ? status.greeting : undefined;
  return useMemo(() => {
    const { kind, key } = item;
    if (kind === 'tools' || key === undefined || !handshake || !offersCompletion(handshake)) return undefined;
    const ref = kind === 'prompts' ? { type: 'ref/prompt', name: key } : { type: 'ref/resource', uri: key };
    return (name, value) => {
      const context =
        handshake.protocolVersion >= FIRST_VERSION_WITH_CONTEXT
          ? { arguments: otherArguments({ name: serverName, identity }, item, name) }
          : undefined;
      const params = JSON.stringify({ ref, argument: { name, value }, context });
      return call('calls.complete', { server: id, params });
    };
  }, [id, serverName, identity, handshake, item]);
}
