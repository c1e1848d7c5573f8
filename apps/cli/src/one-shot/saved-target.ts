import { InspectorError } from '@inspector/errors/error';
import { variablesInUse, supply } from '@inspector/store/entry';
import type { RequiredVariable } from '@inspector/config/server';
import type { Flags } from '../arguments/flags.ts';
import { applyOverrides, idleFlagWarnings, withMarksChecked, type Overrides } from '../target/given.ts';
import { pickServer, readSavedServers } from '../target/saved.ts';
import type { Target } from './start.ts';

const describe = ({ name, description }: RequiredVariable): string =>
  description ? `${name} (${description})` : name;

/** A server of the catalog or of `--config`. `-e` and `--env-file` give the values that its entry lacks. */
export async function savedTarget(flags: Flags, overrides: Overrides): Promise<Target> {
  const entry = pickServer(await readSavedServers(flags), flags.get('--server'));
  const supplied = supply(entry, overrides.command.env);
  const { name, warnings, disabled, secrets } = supplied;
  const config = withMarksChecked(flags, applyOverrides(supplied.config, overrides));
  const requiredVariables = variablesInUse(supplied.requiredVariables, config);
  const missing = requiredVariables.filter(({ optional }) => !optional);
  if (missing.length > 0) {
    throw new InspectorError(`Server '${name}' needs a value for ${missing.map(describe).join(', ')}.`, {
      hint: `Give it with ${missing.map((variable) => `-e ${variable.name}=VALUE`).join(' ')}`,
    });
  }
  return {
    name,
    secrets,
    config: config.type === 'stdio' ? config : { ...config, owner: entry.owner },
    warnings: [
      ...warnings,
      ...(disabled ? [`Server '${name}' is disabled in its file, so its host does not start it.`] : []),
      ...requiredVariables.map(
        (variable) => `${describe(variable)} has no value. Give it with -e ${variable.name}=VALUE`,
      ),
      ...(requiredVariables.length < entry.requiredVariables.length ? [] : idleFlagWarnings(flags, config)),
    ],
  };
}
