// Where in a file the servers are. Nothing else is taken from it: editors keep private data there too.

import { resolve, win32 } from 'node:path';
import { suggestName, freeName } from '@inspector/config/command-line';
import type { HostId } from '@inspector/hosts/ids';
import { HOST_CONFIGS } from '@inspector/hosts/list';
import { type Candidate, idIn, isServer, readConfig, readShape } from '../server-fields.ts';
import { membersOf } from '../syntax/jsonc.ts';
import { anyObject, isObject, list, members, type Members, read, word } from '../syntax/values.ts';
import { hostOfServers } from './dialects.ts';
import { readHostEntry } from './host-entry.ts';
import type { Context } from './variables.ts';

export interface Found {
  candidates: Candidate[];
  host: HostId | undefined;
}

interface Section {
  servers: Members;
  /** The host that this place in a file belongs to. */
  host?: HostId;
  project?: string;
}

const objectAt = (owner: unknown, key: string): Members | undefined =>
  isObject(owner) && isObject(owner[key]) ? owner[key] : undefined;
const hasServers = (servers: Members = {}): boolean => Object.values(servers).some(isServer);

/** Claude Code keeps servers for each project in one file. */
function projectSections(top: Members): Section[] {
  return Object.entries(objectAt(top, 'projects') ?? {}).flatMap(([project, settings]) => {
    const servers = objectAt(settings, 'mcpServers');
    return servers ? [{ servers, project, host: 'claude-code' as const }] : [];
  });
}

function sectionsOf(top: Members): Section[] {
  const usual = membersOf(top).find(({ key }) => /^mcp-?servers$/i.test(key));
  const isEmpty = !usual || (Array.isArray(usual.value) && usual.value.length === 0);
  // VS Code and OpenCode keep servers under `mcp`, where Gemini CLI keeps settings.
  const mcp = [objectAt(top.mcp, 'servers'), objectAt(top, 'mcp')].find(hasServers);
  const isOpenCode = /"type":"(?:local|remote)"/i.test(JSON.stringify(mcp ?? {}));
  const places: [Members | undefined, HostId?][] = [
    [isEmpty ? undefined : read(anyObject, usual.value, [usual.key])],
    ...HOST_CONFIGS.filter(({ key }) => key !== 'mcpServers' && key !== 'mcp').map(
      ({ key, id }): [Members | undefined, HostId] => [objectAt(top, key), id],
    ),
    [objectAt(top, 'mcp.servers'), 'vscode'],
    [mcp, isOpenCode ? 'opencode' : 'vscode'],
  ];
  const projects = projectSections(top);
  const isHere = ({ project = '' }: Section): boolean => resolve(project) === process.cwd();
  // Of servers with one name, the first keeps it, and the host prefers the current project's.
  return [
    ...projects.filter(isHere),
    ...places.flatMap(([servers, host]) => (servers ? [{ servers, host }] : [])),
    ...projects.filter((section) => !isHere(section)),
  ];
}

export function inputsOf(top: Members): Context['inputs'] {
  const { inputs } = objectAt(top, 'mcp') ?? top;
  const all = Array.isArray(inputs) ? read(list(members), inputs, ['inputs']) : [];
  return new Map(all.map((input) => [readShape({ id: word }, input).id ?? '', input]));
}

/** `isWhole`: the file is known to be a host's, so that other settings in it are not taken for servers. */
export function findServers(top: Members, context: Context, isWhole: boolean): Found {
  const sections = sectionsOf(top);
  if (sections.length === 0 && !isWhole && isServer(top)) {
    const host = context.host ?? hostOfServers(JSON.stringify(top));
    const name = readShape({ name: word }, top).name ?? suggestName(readConfig(top));
    return { candidates: [{ name, read: () => readHostEntry(top, { ...context, host }) }], host };
  }
  if (sections.length === 0 && !isWhole && hasServers(top)) {
    sections.push({ servers: top });
  }
  const host =
    context.host ??
    sections.find((section) => section.host)?.host ??
    hostOfServers(JSON.stringify(sections.flatMap(({ servers }) => Object.values(servers))));
  const taken = new Set<string>();
  const candidates = sections.flatMap(({ servers, project }) =>
    membersOf(servers)
      // People write comments in JSON as members: "//": "…".
      .filter(({ key, value }) => isObject(value) || !/^(?:\/\/|[$_#])/.test(key))
      .map(({ key, value, isRepeated }) => {
        const qualified = taken.has(key) && project ? `${key}-${win32.basename(project)}` : key;
        const name = freeName(qualified, taken);
        taken.add(name);
        const place = { ...context, host, project: project ?? context.project };
        return {
          name,
          id: idIn(value),
          isRepeated,
          read: () => readHostEntry(read(anyObject, value), place, key),
        };
      }),
  );
  return { candidates, host };
}
