import { MATCHERS } from '@inspector/api/tests';
import type { ManagedServer } from '@inspector/workspace/managed-server';
import type { TestBench } from '@inspector/workspace/test-bench';
import * as z from 'zod';
import { jsonText } from './calls.ts';
import type { AddRoute } from './scope.ts';

const path = z.string().trim().min(1, 'Name a file');
const place = z.array(z.union([z.string(), z.int()]));
const fileQuery = z.object({ path });
const fileInput = z.object({ path, text: z.string(), revision: z.string() });
const outlineInput = z.object({ text: z.string() });
const valuesInput = z.object({ values: z.record(z.string(), z.string()) });
const runInput = z.object({ path, only: z.array(z.string()).optional() });
const testsInput = z.object({ text: z.string(), only: z.array(z.string()).optional() });
const saveInput = z.object({
  path,
  row: z.int(),
  method: z.string().min(1),
  params: jsonText.optional(),
  name: z.string().optional(),
  expect: z.array(
    z.object({ path: place, inner: place.optional(), matcher: z.enum(MATCHERS), value: jsonText }),
  ),
  maxMs: z.number().positive().optional(),
  harmless: z.array(z.string()).default([]),
});

/** Loaded when first used, so that the backend starts without the YAML parser. */
async function bench(server: ManagedServer): Promise<TestBench> {
  return (await import('@inspector/workspace/test-bench')).benchOf(server);
}

export function registerTestRoutes(route: AddRoute): void {
  route('GET', '/tests/file', async (server, { query }) =>
    (await bench(server)).read(fileQuery.parse(query).path),
  );
  route('PUT', '/tests/file', async (server, { body }) => (await bench(server)).write(fileInput.parse(body)));
  route('POST', '/tests/outline', async (server, { body }) =>
    (await bench(server)).outline(outlineInput.parse(body).text),
  );
  route('PUT', '/tests/values', async (server, { body }) =>
    (await bench(server)).supply(valuesInput.parse(body).values),
  );
  route('POST', '/tests/preview', async (server, { body }) =>
    (await bench(server)).preview(saveInput.parse(body)),
  );
  route('POST', '/tests/calls', async (server, { body }) =>
    (await bench(server)).save(saveInput.parse(body)),
  );
  // The page asks before it runs tests that call a destructive tool.
  route('POST', '/tests/tools', async (_server, { body }) => {
    const { text, only } = testsInput.parse(body);
    return { tools: (await import('@inspector/workspace/test-tools')).toolsCalledBy(text, only) };
  });
  route('GET', '/tests/run', async (server) => ({ run: (await bench(server)).run }));
  route('POST', '/tests/run', async (server, { body }) => ({
    run: await (await bench(server)).start(runInput.parse(body)),
  }));
  route('DELETE', '/tests/run', async (server) => (await bench(server)).stop());
}
