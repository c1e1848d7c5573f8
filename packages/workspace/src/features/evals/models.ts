import { endpointNamed } from '@inspector/chat/endpoint';
import type { Model } from '@inspector/evals/requests';
import { chosenEndpoint } from '../chat/server-chat.ts';

/** Without a name, the model that the Chat tab has. */
export async function modelNamed(name: string | undefined): Promise<Model> {
  const label = name ?? (await chosenEndpoint()).model;
  return { label, endpoint: await endpointNamed(label, chosenEndpoint) };
}
