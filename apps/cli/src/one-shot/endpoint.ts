// The model that a command line names.

import { type Endpoint, PROVIDERS } from '@inspector/api/chat';
import { endpointNamed, savedEndpoint } from '@inspector/chat/endpoint';
import { InspectorError } from '@inspector/errors/error';
import type { Flags } from '../arguments/flags.ts';

/** Of the options, or else of the Chat tab. */
async function usualEndpoint(flags: Flags): Promise<Endpoint> {
  const provider = flags.get('--provider');
  const baseUrl = flags.get('--base-url') ?? (provider && PROVIDERS[provider].baseUrl);
  const base = baseUrl === undefined ? await savedEndpoint() : { baseUrl, model: '', apiKeyEnv: undefined };
  if (base) return { ...base, apiKeyEnv: flags.get('--api-key-env') ?? base.apiKeyEnv };
  throw new InspectorError(
    `No ${flags.has('--model') ? 'endpoint' : 'model'} is chosen, so nothing was sent.`,
    {
      hint: 'Give --model NAME with --provider or --base-url, or choose one in the Chat tab.',
    },
  );
}

export async function readEndpoint(flags: Flags, name: string | undefined): Promise<Endpoint> {
  const model = name ?? (await usualEndpoint(flags)).model;
  if (model === '') throw new InspectorError('--model is required.');
  return endpointNamed(model, () => usualEndpoint(flags));
}
