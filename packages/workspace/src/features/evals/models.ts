import { endpointNamed, savedEndpoint } from '@inspector/chat/endpoint';
import type { Model } from '@inspector/evals/requests';
import { chosenEndpoint } from '../chat/server-chat.ts';

/** Without a name, the model that the Chat tab has. */
export async function modelNamed(name: string | undefined): Promise<Model> {
  const label = name ?? (await chosenEndpoint()).model;
  return { label, endpoint: await endpointNamed(label, chosenEndpoint) };
}

/** The options that run a file's prompts as the page would, or leave them out. */
export async function modelWords(): Promise<string[]> {
  // Damaged settings are reported where a model is asked, and must not keep the file from opening.
  const endpoint = await savedEndpoint().catch(() => undefined);
  if (!endpoint) return ['--no-prompts'];
  const { baseUrl, model, apiKeyEnv } = endpoint;
  return ['--base-url', baseUrl, '--model', model, ...(apiKeyEnv ? ['--api-key-env', apiKeyEnv] : [])];
}
