import { UNSET, type ServerEntry } from './entry.ts';
import { withFolderPinned } from './relative-paths.ts';

/** An entry from elsewhere, as it is saved. */
export function forCatalog(entry: ServerEntry): ServerEntry {
  return {
    ...entry,
    config: withFolderPinned(entry.config),
    // The catalog does not look in the environment, so that is no longer the reason for asking.
    requiredVariables: entry.requiredVariables.map((variable) =>
      variable.description === UNSET ? { ...variable, description: undefined } : variable,
    ),
  };
}
