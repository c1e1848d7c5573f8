import { runSample } from '@inspector/sample/run';
import { portNumber } from '../../arguments/flags.ts';
import type { Invocation } from '../../arguments/mode.ts';

export async function run({ flags }: Invocation): Promise<undefined> {
  const port = portNumber('--port', flags.get('--port'));
  await runSample({ transport: flags.get('--transport') ?? 'stdio', port });
}
