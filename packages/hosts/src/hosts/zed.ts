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
      remark: 'It hands a command without arguments to a shell, which Inspector never does.',
    },
    bareUrl: 'http',
    file: "Zed's settings.json",
    local,
    remote,
    lacksSse: true,
    oauth: (source) => ({ oauth: snakeCaseClient(source) }),
  },
};
