import { objectText, textAt } from '@inspector/json/text';
import type { ListKind } from '@inspector/protocol/constants';
import { expandTemplate, promptSchema, templateSchema } from './arguments.ts';
import type { Item } from './items.ts';

/** Apps shows those of the tools that have one. */
export type ListTab = 'tools' | 'resources' | 'prompts' | 'apps';

export const TAB_LISTS: Record<ListTab, readonly [ListKind] | readonly [ListKind, ListKind]> = {
  tools: ['tools'],
  resources: ['resources', 'resourceTemplates'],
  prompts: ['prompts'],
  apps: ['tools'],
};

/** All that differs between running a tool, a resource, a template and a prompt. */
interface Kind {
  tab: ListTab;
  noun: string;
  method: string;
  /** Absent where there are no arguments. */
  schemaOf?: (item: Item) => string | undefined;
  /** From and to exact JSON. Throws where the arguments cannot be put into a request. */
  paramsOf: (key: string, args: string) => string;
}

const named = (key: string, args: string): string =>
  objectText(Object.entries({ name: JSON.stringify(key), arguments: args }));

export const KINDS: Record<ListKind, Kind> = {
  tools: {
    tab: 'tools',
    noun: 'tool',
    method: 'tools/call',
    schemaOf: ({ text }) => text && textAt(text, ['inputSchema']),
    paramsOf: named,
  },
  resources: {
    tab: 'resources',
    noun: 'resource',
    method: 'resources/read',
    paramsOf: (uri) => JSON.stringify({ uri }),
  },
  resourceTemplates: {
    tab: 'resources',
    noun: 'template',
    method: 'resources/read',
    schemaOf: ({ key = '' }) => templateSchema(key),
    paramsOf: (template, args) => JSON.stringify({ uri: expandTemplate(template, args) }),
  },
  prompts: {
    tab: 'prompts',
    noun: 'prompt',
    method: 'prompts/get',
    schemaOf: ({ text, value }) => text && promptSchema(value),
    paramsOf: named,
  },
};

/** A row keeps this much of a name. */
const MAX_NAME_LENGTH = 1000;

/** The filter for the rows that are runs of an item. */
export function runFilter({ kind, key = '' }: Item): string {
  const name =
    kind === 'resourceTemplates'
      ? `template:${JSON.stringify(key)}`
      : `name:${JSON.stringify(key.slice(0, MAX_NAME_LENGTH))}`;
  return `method:"${KINDS[kind].method}" dir:out is:request -is:retry -is:app ${name}`;
}
