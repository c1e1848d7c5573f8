import { stringAt } from '@inspector/protocol/input';
import type { SavedCall } from './calls.ts';

export const toolsCalledBy = (calls: SavedCall[]): string[] =>
  calls.flatMap(({ method, params = '{}' }) => (method === 'tools/call' && stringAt(params, 'name')) || []);

/**
 * The named calls with the earlier ones that they need, between the set-up and the teardown. A teardown call is
 * left out with the call that it cleans up after.
 */
export function withPrerequisites(calls: SavedCall[], names: readonly string[]): SavedCall[] {
  const [captures, wanted] = [new Set<string>(), new Set(names)];
  const chosen = new Set<SavedCall>();
  for (const call of calls.toReversed()) {
    const supplies = call.captures.filter(({ name }) => captures.delete(name));
    if (supplies.length === 0 && !wanted.has(call.name) && call.section !== 'setup') continue;
    chosen.add(call);
    for (const name of call.uses.capture.keys()) captures.add(name);
    for (const name of call.dependsOn) wanted.add(name);
  }
  const [made, captured] = [new Set<string>(), new Set<string>()];
  return calls.filter((call) => {
    const isServed =
      call.dependsOn.every((name) => made.has(name)) &&
      [...call.uses.capture.keys()].every((name) => captured.has(name));
    if (!chosen.has(call) && !(call.section === 'teardown' && isServed)) return false;
    made.add(call.name);
    for (const { name } of call.captures) captured.add(name);
    return true;
  });
}
