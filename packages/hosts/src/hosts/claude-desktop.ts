import { type Host, local } from '../host.ts';

const FILE = 'claude_desktop_config.json';

export const claudeDesktop: Host = {
  label: 'Claude Desktop',
  hasRules: true,
  config: {
    path: /\/claude_desktop_config[^/]*$/,
    // The Microsoft Store build reads its own copy, although its "Edit Config" button may open the other.
    userFiles({ platform, env, home, app, list }) {
      const packages = `${env.LOCALAPPDATA ?? `${home}/AppData/Local`}/Packages`;
      const copies = platform === 'win32' ? list(packages, 'Claude_') : [];
      return [
        ...copies.map((folder): [string, string] => [
          `${folder}/LocalCache/Roaming/Claude/${FILE}`,
          'the file that the Microsoft Store (MSIX) build reads',
        ]),
        [
          `${app}/Claude/${FILE}`,
          copies[0] && 'ignored by the Microsoft Store (MSIX) build when it has its own',
        ],
      ];
    },
    key: 'mcpServers',
    variables: [],
    file: FILE,
    local,
  },
};
