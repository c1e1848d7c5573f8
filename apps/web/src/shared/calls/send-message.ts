import type { Sent, ServerView } from '@inspector/api/views';
import { api, serverPath } from '../api/client.ts';
import { select } from '../navigation/selection.ts';
import { consentToTools } from './consent.ts';
import { type Outgoing, requestFor, toolsCalledBy } from './outgoing.ts';

/** Sends it and shows its row. */
export async function send(server: ServerView, outgoing: Outgoing): Promise<void> {
  const { route, body } = requestFor(outgoing);
  if (!(await consentToTools(server, toolsCalledBy(outgoing)))) return;
  const { seq } = await api<Sent>('POST', serverPath(server.id, route), body);
  select({ pane: 'protocol', row: seq });
}
