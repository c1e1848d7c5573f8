import type { ServerView } from '@inspector/api/views';
import { memoryKey } from '../../../shared/calls/memory.ts';
import { isText, useStored, writeStored } from '../../../shared/ui/stored.ts';

/** How the user wants the prompts to run. */
export interface Choices {
  typed: Record<'models' | 'runs', string>;
  type: (field: 'models' | 'runs', text: string) => void;
  /** Empty for the model of the Chat tab. */
  models: string[];
  runs: number | undefined;
  /** The tools that are really called, for as long as this browser tab is open. */
  allow: string[];
  setAllow: (tools: string[]) => void;
}

const isNames = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

export function useChoices(server: ServerView): Choices {
  const models = useStored(memoryKey('eval-models', server), isText) ?? '';
  const runs = useStored(memoryKey('eval-runs', server), isText) ?? '';
  const allowKey = memoryKey('eval-allow', server);
  return {
    typed: { models, runs },
    type: (field, text) => writeStored(memoryKey(`eval-${field}`, server), text || undefined),
    models: models.split(/[,、，]/).flatMap((name) => name.trim() || []),
    runs: runs === '' ? undefined : Number(runs),
    allow: useStored(allowKey, isNames) ?? [],
    setAllow: (tools) => writeStored(allowKey, tools),
  };
}
