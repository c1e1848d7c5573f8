import { savedEndpoint } from '@inspector/chat/endpoint';
import { readTests } from '@inspector/collections/file';
import type { Server } from '../../server.ts';
import { testsOf } from '../tests/server-tests.ts';
import { modelNamed } from './models.ts';

const each = (flag: string, values: (string | number | undefined)[]): string[] =>
  values.flatMap((value) => (value === undefined ? [] : [flag, String(value)]));

export async function evalCommand(
  server: Server,
  input: { path: string; models: string[]; runs?: number; allow: string[] },
): Promise<string> {
  const [tests, saved] = [testsOf(server), await savedEndpoint()];
  const path = tests.resolve(input.path);
  const models = input.models.length > 0 ? input.models : [(await modelNamed(undefined)).label];
  return tests.command(path, (await readTests(path)).text, [
    ...each('--base-url', [saved?.baseUrl]),
    ...each('--api-key-env', [saved?.apiKeyEnv]),
    ...each('--model', models),
    ...each('--runs', [input.runs]),
    ...each('--allow', input.allow),
  ]);
}
