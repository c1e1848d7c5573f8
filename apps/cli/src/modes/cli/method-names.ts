import { LISTS } from '@inspector/protocol/constants';

export const CATALOG_METHODS = ['list', 'show', 'add', 'edit', 'remove'].map((verb) => `servers/${verb}`);
export const SKILL_METHODS = ['skills/list', 'skills/get', 'resources/directory/read'];
export const EVENT_METHODS = ['events/list', 'events/poll', 'events/stream'];
export const METHODS = [
  'initialize',
  ...Object.values(LISTS).map(({ method }) => method),
  'tools/call',
  'tools/describe',
  'resources/read',
  'prompts/get',
  'completion/complete',
  'logging/setLevel',
  'ping',
  ...SKILL_METHODS,
  ...EVENT_METHODS,
  ...CATALOG_METHODS,
];
