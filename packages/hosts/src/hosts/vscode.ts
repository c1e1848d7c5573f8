import { type Host, typedLocal, typedRemote } from '../host.ts';

export const vscode: Host = {
  label: 'VS Code',
  hasRules: true,
  config: {
    path: /\/(?:\.vscode|code[^/]*\/user(?:\/profiles\/[^/]+)?)\/[^/]+$/,
    projectFiles: ['.vscode/mcp.json'],
    userFiles: ({ app, list }) => [
      [`${app}/Code/User/mcp.json`],
      [`${app}/Code/User/settings.json`, 'older settings'],
      ...list(`${app}/Code/User/profiles`).map((folder): [string, string] => [
        `${folder}/mcp.json`,
        'a profile',
      ]),
    ],
    key: 'servers',
    variables: ['env', 'input', 'editor'],
    start: {
      checked: { repository: 'microsoft/vscode', file: 'src/vs/workbench/api/node/extHostMcpNode.ts' },
      inherits: 'all',
      appendsPath: true,
      expandsHome: true,
      nullUnsets: true,
    },
    file: '.vscode/mcp.json',
    local: typedLocal,
    hasCwd: true,
    remote: typedRemote,
    oauth: (source) => ({ oauth: { clientId: source.text('clientId') } }),
    variable: (name) => `\${input:${name}}`,
    inputs: (names) => ({
      inputs: names.map((id) => ({ type: 'promptString', id, description: id, password: true })),
    }),
  },
};
