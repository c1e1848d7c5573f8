// `--chat`. Every usage error is found before the server starts.

import { InspectorError } from '@inspector/errors/error';
import type { Invocation } from '../../arguments/mode.ts';
import { readAnswers } from '../../one-shot/answers.ts';
import { readEndpoint } from '../../one-shot/endpoint.ts';
import { runJob } from '../../one-shot/start.ts';
import { resolveTarget } from '../../target/resolve.ts';
import { hasTerminal } from '../../terminal.ts';

export async function run(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  if (!flags.has('--prompt') && !hasTerminal())
    throw new InspectorError('--chat needs a terminal, or --prompt TEXT.');
  if (flags.get('--format') === 'json' && !flags.has('--prompt'))
    throw new InspectorError('--format json needs --prompt TEXT.');
  const endpoint = await readEndpoint(flags, flags.get('--model'));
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
    const { chatJob } = await import('./chat-job.ts');
    return chatJob({ ...settings, others, otherFlags });
  });
}
