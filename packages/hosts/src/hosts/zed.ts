import { type Host, local, remote, snakeCaseClient } from '../host.ts';

export const zed: Host = {
  label: 'Zed',
  config: {
    path: /\/\.?zed\/[^/]+$/,
    projectFiles: ['.zed/settings.json'],
    userFiles: ({ platform, app, config }) => [
      [`${platform === 'win32' ? `${app}/Zed` : `${config}/zed`}/settings.json`],
    ],
    key: 'context_servers',
    variables: [],
    start: {
      checked: {
        repository: 'zed-industries/zed',
        file: 'crates/context_server/src/transport/stdio_transport.rs',
      },
      inherits: 'all',
      remark:
        'It starts a command through a shell, which Inspector never does. Whether that expands a `~` has not been checked.',
    },
    bareUrl: 'http',
    file: "Zed's settings.json",
    local,
    remote,
    lacksSse: true,
    oauth: (source) => ({ oauth: snakeCaseClient(source) }),
  },
};
