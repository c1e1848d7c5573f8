// What Inspector declares that it can do as a client. Each part can be switched off for a server.

import { APP_MIME_TYPE, APPS_EXTENSION } from '@inspector/protocol/apps';
import { eraOf } from '@inspector/protocol/constants';
import { TASKS_EXTENSION } from '@inspector/protocol/task';

/** The names in `disabledCapabilities`. A name also switches off those that begin with it. */
export const CAPABILITIES = [
  'roots',
  'sampling',
  'sampling.tools',
  'elicitation',
  'elicitation.form',
  'elicitation.url',
  'tasks',
] as const;
export type Capability = (typeof CAPABILITIES)[number];

const FIRST_VERSION: Partial<Record<Capability, string>> = {
  elicitation: '2025-06-18',
  'elicitation.form': '2025-06-18',
  'elicitation.url': '2025-11-25',
  'sampling.tools': '2025-11-25',
  tasks: '2025-11-25',
};

/** The keys of `advertisedExtensions` that we implement. `since` is the first version that has each. */
const EXTENSIONS = [
  { id: TASKS_EXTENSION, since: '2026-07-28', settings: {} },
  { id: APPS_EXTENSION, since: '2024-11-05', settings: { mimeTypes: [APP_MIME_TYPE] } },
];

/** Declared only to a server that is set to use it. */
const ENTERPRISE = {
  id: 'io.modelcontextprotocol/enterprise-managed-authorization',
  since: '',
  settings: {},
};

interface Switches {
  disabledCapabilities?: string[];
  advertisedExtensions?: Record<string, boolean>;
  oauth?: { enterpriseManaged?: boolean };
}

export function declares(
  { disabledCapabilities = [] }: Switches,
  version: string,
  name: Capability,
): boolean {
  const isOff = disabledCapabilities.some((off) => name === off || name.startsWith(`${off}.`));
  return !isOff && version >= (FIRST_VERSION[name] ?? '');
}

export const advertises = ({ advertisedExtensions }: Switches, id: string): boolean =>
  advertisedExtensions?.[id] ?? true;

function extensionsOf(switches: Switches, version: string): object | undefined {
  const advertised = EXTENSIONS.filter(({ id, since }) => version >= since && advertises(switches, id));
  if (switches.oauth?.enterpriseManaged && advertises(switches, ENTERPRISE.id)) advertised.push(ENTERPRISE);
  return advertised.length === 0
    ? undefined
    : Object.fromEntries(advertised.map(({ id, settings }) => [id, settings]));
}

/** Members that are `undefined` are not declared. */
export function clientCapabilities(switches: Switches, version: string): Record<string, unknown> {
  const offer = (name: Capability, value: object = {}): object | undefined =>
    declares(switches, version, name) ? value : undefined;
  const isLegacy = eraOf(version) === 'legacy';
  const modes = { form: offer('elicitation.form'), url: offer('elicitation.url') };
  const elicitation = (modes.form ?? modes.url) && (version < '2025-11-25' ? {} : modes);
  const requests = {
    sampling: offer('sampling', { createMessage: {} }),
    elicitation: elicitation && { create: {} },
  };
  return {
    roots: offer('roots', isLegacy ? { listChanged: true } : {}),
    sampling: offer('sampling', { tools: offer('sampling.tools') }),
    elicitation,
    tasks: isLegacy ? offer('tasks', { list: {}, cancel: {}, requests }) : undefined,
    extensions: extensionsOf(switches, version),
  };
}
