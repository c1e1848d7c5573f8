// What the settings form sends for a server that exists.

import type { ServerView, WorkspaceView } from '@inspector/api/views';
import { type Change, changesBetween, type NamedConfig, valueAt } from '@inspector/config/changes';
import { settingsText } from '@inspector/config/settings';
import { visibleLine } from '../ui/visible.ts';
import { draftOf, readDraft } from './draft.ts';

/** Only what the user changed. The form trims and infers, and that alone is no change. */
export function typedChanges(
  opened: NamedConfig,
  typed: NamedConfig,
  platform: WorkspaceView['platform'],
): Change[] {
  const { config = opened.config } = readDraft(draftOf(opened.config, platform), opened.config, platform);
  return changesBetween({ name: opened.name.trim(), config }, typed).map((change) => ({
    ...change,
    from: valueAt(opened, change.path),
  }));
}

/** For conflicts that the user has seen, and chosen to overwrite. */
export function overwriting(changes: Change[], seen: NamedConfig): Change[] {
  return changes.map((change) => ({ ...change, from: valueAt(seen, change.path) }));
}

export function conflictText({ path }: Change, seen: NamedConfig): string {
  const value = valueAt(seen, path);
  const isTimeout = typeof value === 'number' && path[0]?.endsWith('Timeout');
  const text = isTimeout ? `${value / 1000} s` : JSON.stringify(value);
  const now = `It is now ${value === undefined ? 'removed' : text}.`;
  return visibleLine(`Another tab or program has changed ${settingsText([path])} too. ${now}`);
}

export const oneRunText = ({ overridden }: ServerView): string =>
  visibleLine(`From the command line, for this run only: ${settingsText(overridden)}.`);
