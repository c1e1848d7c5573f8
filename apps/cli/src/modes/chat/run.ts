// `--chat`. Every usage error is found before the server starts.

import { InspectorError } from '@inspector/errors/error';
import { endpointSchema, keyOf, keyVariablesOf, savedEndpoint } from '@inspector/chat/endpoint';
import { PROVIDERS, type Endpoint } from '@inspector/api/chat';
import type { Flags } from '../../arguments/flags.ts';
import type { Invocation } from '../../arguments/mode.ts';
import { readAnswers } from '../../one-shot/answers.ts';
import { runJob } from '../../one-shot/start.ts';
import { resolveTarget } from '../../target/resolve.ts';
import { hasTerminal } from '../../terminal.ts';

async function readEndpoint(flags: Flags): Promise<Endpoint> {
  const provider = flags.get('--provider');
  const baseUrl = flags.get('--base-url') ?? (provider && PROVIDERS[provider].baseUrl);
  const base = baseUrl === undefined ? await savedEndpoint() : { baseUrl, model: '', apiKeyEnv: undefined };
  if (!base) {
    throw new InspectorError('No model is chosen, so nothing was sent.', {
      hint: 'Give --model NAME with --provider or --base-url, or choose one in the Chat tab.',
    });
  }
  const given = {
    ...base,
    model: flags.get('--model') ?? base.model,
    apiKeyEnv: flags.get('--api-key-env') ?? base.apiKeyEnv,
  };
  if (given.model === '') throw new InspectorError('--model is required.');
  const { data: endpoint, error } = endpointSchema.safeParse(given);
  if (!endpoint) throw new InspectorError(`${error.issues[0]?.message}.`);
  const variables = keyVariablesOf(endpoint);
  if (variables.length > 0 && !(await keyOf(endpoint)))
    throw new InspectorError(`${variables.join(' or ')} is not set. Set it to the API key.`);
  return endpoint;
}

export async function run(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  if (!flags.has('--prompt') && !hasTerminal())
    throw new InspectorError('--chat needs a terminal, or --prompt TEXT.');
  const endpoint = await readEndpoint(flags);
  const settings = { flags, endpoint, maxSteps: flags.positive('--max-steps'), answers: readAnswers(flags) };
  const target = await resolveTarget(invocation);
  // A server's settings and --relogin are for the first server alone.
  const otherFlags = flags.only(
    '--config',
    '--catalog',
    '--quiet',
    '--callback-url',
    '--stored-auth-only',
    '--use-stored-auth',
    '--wait-for-auth',
  );
  const others = await Promise.all(
    flags
      .all('--also')
      .map((name) =>
        resolveTarget({ ...invocation, target: [], flags: otherFlags.with({ '--server': name }) }),
      ),
  );
  return runJob(flags, target, async () => {
    const { chat } = await import('./chat-job.ts');
    return { perform: (session) => chat(session, { ...settings, others, otherFlags }) };
  });
}
