import { type Host, local, plainVariable } from '../host.ts';

export const geminiCli: Host = {
  label: 'Gemini CLI',
  hasRules: true,
  npmPackage: '@google/gemini-cli',
  config: {
    path: /\/\.gemini\/[^/]+$/,
    marks: /"(?:httpUrl|includeTools|excludeTools|trust)"\s*:/,
    projectFiles: ['.gemini/settings.json'],
    userFiles: ({ home }) => [[`${home}/.gemini/settings.json`]],
    key: 'mcpServers',
    variables: ['plain', 'bare'],
    spellings: { url: 'httpUrl' },
    toolFilters: ['includeTools', 'excludeTools'],
    timeouts: [{ of: 'requestTimeout', key: 'timeout', unit: 1 }],
    file: '.gemini/settings.json',
    local,
    hasCwd: true,
    remote: ({ type, url, headers }) => ({ [type === 'http' ? 'httpUrl' : 'url']: url, headers }),
    oauth(source) {
      const keys = ['clientId', 'clientSecret', 'authorizationUrl', 'tokenUrl', 'redirectUri'] as const;
      const oauth = {
        ...Object.fromEntries(keys.map((key) => [key, source.text(key)])),
        scopes: source.text('scopes')?.split(' '),
        audiences: source.param('audience')?.split(' '),
      };
      return { oauth: { enabled: Object.values(oauth).some(Boolean), ...oauth } };
    },
    variable: plainVariable,
  },
};
