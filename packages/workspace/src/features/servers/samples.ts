import { tmpdir } from 'node:os';
import type { WorkspaceView } from '@inspector/api/views';
import type { StdioConfig } from '@inspector/config/server';

const commandOf = ([command = '', ...args]: string[]): StdioConfig => ({
  type: 'stdio',
  command,
  args,
  env: {},
});
const fromNpm = (...args: string[]): StdioConfig => commandOf(['npx', '-y', ...args]);

export function samples(sampleCommand: string[]): WorkspaceView['samples'] {
  return [
    {
      name: 'sample',
      description: 'Built in and offline: a few tools, resources and prompts.',
      config: commandOf(sampleCommand),
    },
    {
      name: 'everything',
      description: "The protocol's reference server, with every feature. Downloaded by npx.",
      config: fromNpm('@modelcontextprotocol/server-everything'),
    },
    {
      name: 'filesystem',
      description: 'Reads and writes files in your temporary folder. Downloaded by npx.',
      config: fromNpm('@modelcontextprotocol/server-filesystem', tmpdir()),
    },
  ];
}
