// A host's config with a tap in place of the server. Hosts start it from any folder and with a short PATH.

import { InspectorError } from '@inspector/errors/error';
import { findCommand } from '@inspector/transport/stdio/diagnosis';
import { childEnvironment } from '@inspector/transport/stdio/environment';
import { exportServer, type Exportable } from '@inspector/store/export';
import { stateDirectory } from '@inspector/store/paths';
import { withAbsolutePaths, withFolderPinned } from '@inspector/store/relative-paths';
import type { HostId } from '@inspector/hosts/ids';
import { DEFAULT_TAP_PORT, type TapConfig } from '@inspector/api/recordings';
import type { RemoteConfig, ServerConfig, StdioConfig } from '@inspector/config/server';
import { optionWords } from '@inspector/config/settings';
import { commandText, installNotes, ownCommand, ownScript } from '../../commands.ts';

const option = (flag: string, value: string | undefined): string[] => (value ? [flag, value] : []);

const marks = ({ secretNames = [] }: ServerConfig): string[] =>
  secretNames.flatMap((name) => ['--mark-secret', name]);

function tapped(name: string, config: StdioConfig, executable: string): StdioConfig {
  const pinned = withFolderPinned(config);
  const { command, args, cwd } = withAbsolutePaths(pinned.type === 'stdio' ? pinned : config);
  const found = findCommand(command, childEnvironment(config).PATH ?? process.env.PATH);
  return {
    ...config,
    command: process.execPath,
    args: [
      '--',
      executable,
      '--tap',
      '--server',
      name,
      ...option('--cwd', cwd),
      ...marks(config),
      '--',
      found ?? command,
      ...args,
    ],
    // A host passes on only a few variables, and the tap must write where we look.
    env: { ...config.env, ...(process.env.MCP_STORAGE_DIR?.trim() && { MCP_STORAGE_DIR: stateDirectory() }) },
    cwd: undefined,
  };
}

function proxied(name: string, config: RemoteConfig): { config: RemoteConfig; words: string[] } {
  const [, scheme, address, path, query] =
    /^(https?:\/\/)(?:[^/?#]*@)?([^/?#]+)([^?#]*)(.*)$/is.exec(config.url) ?? [];
  if (address === undefined || address.includes('${'))
    throw new InspectorError("The server's address is a variable, and a tap needs the address itself.");
  const { caFile, insecure, buildCommand, startCommand, startCwd, startEnv, ...rest } = config;
  const commands = {
    type: config.type,
    url: '',
    headers: {},
    buildCommand,
    startCommand,
    startCwd,
    startEnv,
  };
  return {
    config: { ...rest, url: `http://127.0.0.1:${DEFAULT_TAP_PORT}${path}${query}` },
    words: [
      ...ownCommand(),
      '--tap',
      '--server',
      name,
      '--port',
      String(DEFAULT_TAP_PORT),
      ...marks(config),
      ...optionWords(withFolderPinned(commands)),
      ...option('--ca-file', caFile),
      ...(insecure ? ['--insecure'] : []),
      '--server-url',
      `${scheme}${address}${path}`,
    ],
  };
}

export function tapConfig(server: Exportable, host: HostId): TapConfig {
  const executable = ownScript();
  const { name, config: own } = server;
  const { config, words } =
    own.type === 'stdio' ? { config: tapped(name, own, executable), words: undefined } : proxied(name, own);
  const exported = exportServer({ ...server, config }, host);
  exported.notes.push(...installNotes());
  return {
    ...exported,
    command: words && commandText(words),
  };
}
