// The settings for what is asked of a server that is connected: its lists, logs, tasks and skills.

import { LOG_LEVELS } from '@inspector/protocol/constants';
import { DEFAULT_CATALOG_BYTES, DEFAULT_CATALOG_SKILLS } from '@inspector/protocol/limits';
import { choicesOf, type Descriptor } from './setting.ts';

export const LIST_SETTINGS = {
  modernLogLevel: {
    kind: 'choice',
    group: 'lists',
    label: 'Log level',
    help: 'The log level that each request asks for, in protocol 2026-07-28',
    choices: choicesOf([...LOG_LEVELS, 'off']),
  },
  taskTtl: {
    kind: 'milliseconds',
    group: 'lists',
    label: 'Task lifetime',
    help: 'How long the server is asked to keep a task, in protocol 2025-11-25',
    isLive: true,
  },
  skillCatalogMaxSkills: {
    kind: 'count',
    group: 'lists',
    label: 'Skills to verify',
    help: `The most skills that one verification reads; default ${DEFAULT_CATALOG_SKILLS}`,
    flag: '--skill-catalog-max-skills',
    whenUnset: `${DEFAULT_CATALOG_SKILLS}`,
    isLive: true,
  },
  skillCatalogMaxBytes: {
    kind: 'count',
    group: 'lists',
    label: 'Bytes of skills to verify',
    help: 'One verification begins no more skills once it has read this much; default 64 MiB',
    flag: '--skill-catalog-max-bytes',
    whenUnset: `${DEFAULT_CATALOG_BYTES}`,
    isLive: true,
  },
  paginatedLists: {
    kind: 'switch',
    group: 'lists',
    label: 'Load lists page by page',
    help: 'The page asks for one page of a list at a time',
    isLive: true,
  },
  autoRefreshOnListChanged: {
    kind: 'switch',
    group: 'lists',
    label: 'Reload a list when it changes',
    help: 'Ask for a list again when the server says that it has changed',
    default: true,
    isLive: true,
  },
} as const satisfies Record<string, Descriptor>;
