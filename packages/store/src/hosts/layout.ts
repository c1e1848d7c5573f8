// Where in a file the servers are. Nothing else is taken from it: editors keep private data there too.

import { resolve, win32 } from 'node:path';
import { suggestName } from '@inspector/config/command-line';
import { freeName } from '@inspector/config/free-name';
import type { HostId } from '@inspector/hosts/ids';
import { kindAt } from '@inspector/json/text';
import { idIn, looksLikeServer, readConfig, type Candidate } from '../server-fields.ts';
import { Fields } from '../syntax/fields.ts';
import { hostOfServers } from './dialects.ts';
import { readHostEntry } from './host-entry.ts';
import type { Context } from './variables.ts';

export interface Found {
  candidates: Candidate[];
  host: HostId | undefined;
}

interface Section {
  servers: Fields;
  /** The host that this place in a file belongs to. */
  host?: HostId;
  project?: string;
}

const isServer = (text: string): boolean => kindAt(text) === 'object' && looksLikeServer(new Fields(text));
const objectAt = (fields: Fields | undefined, key: string): Fields | undefined =>
  fields?.kind(key) === 'object' ? fields.object(key) : undefined;

/** Claude Code keeps servers for each project in one file. */
function projectSections(top: Fields): Section[] {
  const projects = objectAt(top, 'projects');
  return (projects?.members ?? []).flatMap(([project]) => {
    const servers = objectAt(objectAt(projects, project), 'mcpServers');
    return servers ? [{ servers, project, host: 'claude-code' as const }] : [];
  });
}

/** VS Code and OpenCode keep servers under `mcp`, where Gemini CLI keeps settings. */
function mcpSection(top: Fields): Fields | undefined {
  const mcp = objectAt(top, 'mcp');
  const hasServers = (fields: Fields | undefined): boolean =>
    fields?.members.some(([, text]) => isServer(text)) ?? false;
  return [objectAt(mcp, 'servers'), mcp].find(hasServers);
}

function sectionsOf(top: Fields): Section[] {
  const usual = top.members.find(([key]) => /^mcp-?servers$/i.test(key))?.[0] ?? 'mcpServers';
  const mcp = mcpSection(top);
  const isOpenCode = mcp?.members.some(([, text]) => /"type"\s*:\s*"(?:local|remote)"/i.test(text));
  const places: [Fields | undefined, HostId?][] = [
    [top.raw(usual) === '[]' ? undefined : top.object(usual)],
    [objectAt(top, 'servers'), 'vscode'],
    [objectAt(top, 'mcp.servers'), 'vscode'],
    [mcp, isOpenCode ? 'opencode' : 'vscode'],
    [objectAt(top, 'context_servers'), 'zed'],
    [objectAt(top, 'mcp_servers'), 'codex'],
  ];
  const projects = projectSections(top);
  const isHere = ({ project = '' }: Section): boolean => resolve(project) === process.cwd();
  // Of servers with one name, the first keeps it, and the host prefers the present project's.
  return [
    ...projects.filter(isHere),
    ...places.flatMap(([servers, host]) => (servers ? [{ servers, host }] : [])),
    ...projects.filter((section) => !isHere(section)),
  ];
}

export function inputsOf(top: Fields): Context['inputs'] {
  const owner = objectAt(top, 'mcp') ?? top;
  const inputs = owner.kind('inputs') === 'array' ? owner.objects('inputs') : undefined;
  return new Map(inputs?.map((input) => [input.text('id') ?? '', input]));
}

/** `isWhole`: the file is known to be a host's, so that other settings in it are not taken for servers. */
export function findServers(top: Fields, context: Context, isWhole: boolean): Found {
  const sections = sectionsOf(top);
  if (sections.length === 0 && !isWhole && looksLikeServer(top)) {
    const host = context.host ?? hostOfServers(top.members.map(([key, text]) => `"${key}":${text}`).join());
    const name = top.word('name') ?? suggestName(readConfig(top));
    return { candidates: [{ name, read: () => readHostEntry(top, { ...context, host }) }], host };
  }
  if (sections.length === 0 && !isWhole && top.members.some(([, text]) => isServer(text))) {
    sections.push({ servers: top });
  }
  const host =
    context.host ??
    sections.find((section) => section.host)?.host ??
    hostOfServers(sections.flatMap(({ servers }) => servers.members.map(([, text]) => text)).join());
  const taken = new Set<string>();
  const candidates = sections.flatMap(({ servers, project }) =>
    servers.members
      // People write comments in JSON as members: "//": "…".
      .filter(([key, text]) => kindAt(text) === 'object' || !/^(?:\/\/|[$_#])/.test(key))
      .map(([key, text]) => {
        const qualified = taken.has(key) && project ? `${key}-${win32.basename(project)}` : key;
        const name = freeName(qualified, taken);
        taken.add(name);
        const place = { ...context, host, project: project ?? context.project };
        return {
          name,
          id: idIn(text),
          repeated: servers.repeated.has(key),
          read: () => readHostEntry(new Fields(text), place),
        };
      }),
  );
  return { candidates, host };
}
