import type { HostChange, ToolText } from '@inspector/api/host-runs';
import { Source } from '@inspector/schema/source';
import { keywordsOf } from './normal-form.ts';

/** `additionalProperties: false` sees only the properties beside it, so it forbids those of an `anyOf`. */
export function closedVariants(listed: ToolText, sent: ToolText): HostChange[] {
  const [before, after] = [new Source(listed.inputSchema ?? '{}'), new Source(sent.inputSchema ?? '{}')];
  const where = 'additionalProperties';
  if (!after.get(where)?.is(false) || before.get(where)?.is(false)) return [];
  const forbidden = ['anyOf', 'oneOf', 'allOf']
    .flatMap((choice) => after.get(choice)?.items ?? [])
    .flatMap((variant) => [...(keywordsOf(variant).get('properties')?.members.keys() ?? [])])
    .filter((name) => !after.get('properties')?.get(name));
  const means = `With additionalProperties: false, the schema forbids the parameters of its own variants: ${[...new Set(forbidden)].join(', ')}.`;
  return forbidden.length > 0 ? [{ where: `inputSchema.${where}`, means, isLoss: true }] : [];
}
