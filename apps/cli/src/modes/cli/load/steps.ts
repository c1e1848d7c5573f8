// The requests of a load test, once the server has said what its tools take.

import { type Step, varied } from '@inspector/client/load/workload';
import { entriesOf, objectText } from '@inspector/json/text';
import { taskSupportOf } from '@inspector/protocol/task';
import { takesOnlyText } from '@inspector/schema/typed-arguments';
import type { Flags } from '../../../arguments/flags.ts';
import type { Session } from '../../../one-shot/session.ts';
import { addTypedArguments, findTool } from '../methods.ts';
import { extend, type Members } from '../request.ts';
import type { FileStep } from './files.ts';
import type { LoadTest } from './load-test.ts';

type Definition = Record<string, unknown>;

function paramsOf({ method, target, args, meta }: FileStep, common: Members): string {
  const params: Members = new Map([[method === 'resources/read' ? 'uri' : 'name', JSON.stringify(target)]]);
  if (method !== 'resources/read') params.set('arguments', args ?? '{}');
  for (const [key, value] of common) params.set(key, value);
  if (meta !== undefined)
    extend(
      params,
      '_meta',
      entriesOf(meta).map(([key, value]) => [String(key), value]),
    );
  return objectText(params);
}

export async function stepsOf(session: Session, test: LoadTest, flags: Flags): Promise<Step[]> {
  const { request, scenario = [], rows } = test;
  const definitions = new Map<string, Definition>();

  async function definitionOf(name: string): Promise<Definition> {
    const definition = definitions.get(name) ?? (await findTool(session, name, request.lookupParams));
    definitions.set(name, definition);
    return definition;
  }

  const toolStep = (definition: Definition, params: string): Step => ({
    method: 'tools/call',
    // A new session has not listed the tools, so it would not know.
    asTask: request.asTask ?? (taskSupportOf(definition) === 'required' || undefined),
    params: varied(params, {
      rows,
      isRandom: flags.has('--load-args-random'),
      isText: (key) => takesOnlyText(definition.inputSchema, key),
    }),
  });

  if (request.tool) {
    const definition = await definitionOf(request.tool.name);
    addTypedArguments(session, request, request.tool, definition.inputSchema);
    return [toolStep(definition, objectText(request.params))];
  }
  const steps: Step[] = [];
  for (const step of scenario) {
    const { name, method, target, weight } = step;
    const params = paramsOf(step, request.params);
    const sent =
      method === 'tools/call'
        ? toolStep(await definitionOf(target), params)
        : { method, params: varied(params, { isText: () => true }) };
    steps.push({ ...sent, listed: { name, method, target, weight } });
  }
  return steps;
}
