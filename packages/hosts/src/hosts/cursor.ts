import { envVariable, type Host, local, remote } from '../host.ts';

export const cursor: Host = {
  label: 'Cursor',
  hasRules: true,
  config: {
    path: /\/\.cursor\/[^/]+$/,
    projectFiles: ['.cursor/mcp.json'],
    userFiles: ({ home }) => [[`${home}/.cursor/mcp.json`]],
    key: 'mcpServers',
    variables: ['env', 'editor'],
    spellings: { oauth: 'auth', clientId: 'CLIENT_ID', clientSecret: 'CLIENT_SECRET' },
    file: '.cursor/mcp.json',
    local,
    remote,
    oauth: (source) => ({
      auth: source.text('clientId') && {
        CLIENT_ID: source.text('clientId'),
        CLIENT_SECRET: source.text('clientSecret'),
        scopes: source.text('scopes')?.split(' '),
      },
    }),
    variable: envVariable,
  },
};
