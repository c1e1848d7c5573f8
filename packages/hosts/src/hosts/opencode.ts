import { type Host, remote } from '../host.ts';

const FILES = ['opencode.json', 'opencode.jsonc'];

export const opencode: Host = {
  label: 'OpenCode',
  hasRules: true,
  npmPackage: 'opencode-ai',
  config: {
    path: /\/opencode\.jsonc?$/,
    marks: /"command"\s*:\s*\[|"type"\s*:\s*"remote"/,
    projectFiles: FILES.flatMap((name) => [name, `.opencode/${name}`]),
    userFiles: ({ config }) => FILES.map((name) => [`${config}/opencode/${name}`]),
    key: 'mcp',
    variables: ['braces'],
    start: { checked: 'run', inherits: 'all' },
    spellings: { env: 'environment', scopes: 'scope' },
    timeouts: [{ of: 'connectionTimeout', key: 'timeout', unit: 1, readOnly: true }],
    file: 'opencode.json',
    local: ({ command, args, env, cwd }) => ({
      type: 'local',
      command: [command, ...args],
      environment: env,
      cwd,
    }),
    hasCwd: true,
    remote: (config) => ({ type: 'remote', ...remote(config) }),
    oauth: (source) => ({
      oauth: {
        clientId: source.text('clientId'),
        clientSecret: source.text('clientSecret'),
        scope: source.text('scopes'),
      },
    }),
    variable: (name) => `{env:${name}}`,
  },
};
