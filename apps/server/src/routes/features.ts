import { complete } from '@inspector/client/completion';
import { unquote } from '@inspector/json/text';
import { LOG_LEVELS } from '@inspector/protocol/constants';
import { unmaskedText } from '@inspector/workspace/unmask';
import * as z from 'zod';
import { jsonText } from './calls.ts';
import type { AddRoute } from './scope.ts';

const subscriptionInput = z.object({
  uri: z.string().min(1, 'A subscription needs a URI'),
  subscribed: z.boolean(),
});
const levelInput = z.object({ level: z.enum([...LOG_LEVELS, 'off']) });
const completeInput = z.object({ params: jsonText });

export function registerFeatureRoutes(route: AddRoute): void {
  route('POST', '/subscriptions', ({ subscriptions, trace }, { body }) => {
    const { uri, subscribed } = subscriptionInput.parse(body);
    const exact = unquote(unmaskedText(JSON.stringify(uri), trace.secrets));
    if (subscribed) subscriptions.add(exact);
    else subscriptions.remove(exact);
  });

  route('POST', '/log-level', (server, { body }) => server.logLevel.choose(levelInput.parse(body).level));

  route('POST', '/complete', async (server, { body }) => {
    const params = unmaskedText(completeInput.parse(body).params, server.trace.secrets);
    return complete(await server.connected(), params);
  });
}
