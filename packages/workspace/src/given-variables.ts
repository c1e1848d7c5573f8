// The required variables of a server that have a value, as far as that may be shown.

import type { RequiredVariable } from '@inspector/config/server';
import { type ServerEntry, supply, variablesInUse } from '@inspector/store/entry';
import type { Server } from './server.ts';

export function givenVariables({ entry, values }: Server): RequiredVariable[] {
  return variablesInUse(entry.requiredVariables, entry.config).flatMap((variable) => {
    if (!Object.hasOwn(values, variable.name)) return variable.default === undefined ? [] : variable;
    // What was typed may be a credential, but a choice never is.
    return { ...variable, default: variable.choices && values[variable.name] };
  });
}

/** Its settings with the defaults and choices that are in force, for a copy. A typed value keeps its place. */
export function settingsToCopy(server: Server, config = server.settings.config): ServerEntry {
  const given = new Map(givenVariables(server).map((variable) => [variable.name, variable]));
  const requiredVariables = server.entry.requiredVariables.map((each) => given.get(each.name) ?? each);
  return supply({ ...server.entry, config, requiredVariables }, {});
}
