import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { VARIABLE_FORMS } from './host.ts';
import { CONFIG_HOSTS, DEFAULT_HOSTS, hostsNamed } from './ids.ts';
import { HOSTS } from './list.ts';

const COMMAND = 'npm test -- packages/hosts --update';
const PINNED = JSON.parse(readFileSync(new URL('../../../test/hosts/pinned.json', import.meta.url), 'utf8'));
const hosts = Object.entries(HOSTS);
const withConfig = hosts.filter(([, { config }]) => config);
const machine = {
  platform: 'linux',
  env: {},
  home: '~',
  app: 'APP',
  config: '~/.config',
  list: (folder, prefix = '') => [`${folder}/${prefix}*`],
};
const userFiles = (config, platform) => config.userFiles({ ...machine, platform }).map(([path]) => path);

test('the summaries are those of the list', async () => {
  const lines = hosts.map(([id, { label, hasRules, npmPackage, profileOf, config }]) => {
    const summary = { label, hasRules, measuredOn: PINNED[npmPackage], hasConfig: config && true, profileOf };
    return `  "${id}": ${JSON.stringify(summary)},\n`;
  });
  await expect(
    `// Generated from list.ts by \`${COMMAND}\`.\n\nexport const SUMMARIES = {\n${lines.join('')}} as const;\n`,
  ).toMatchFileSnapshot('summaries.ts');
});

test('the choices of hostEnv are those of the list', async () => {
  const lines = withConfig.flatMap(([id, { label, config }]) =>
    config.start ? `  "${id}": "${label}",\n` : [],
  );
  await expect(
    `// Generated from packages/hosts by \`${COMMAND}\`.\n\nexport const HOST_ENVIRONMENTS = {\n${lines.join('')}} as const;\n`,
  ).toMatchFileSnapshot('../../config/src/host-environments.ts');
});

test('each pinned package belongs to one host', () => {
  const packages = hosts.flatMap(([, { npmPackage }]) => npmPackage ?? []);
  expect(packages.toSorted()).toEqual(Object.keys(PINNED).toSorted());
});

test.each(withConfig)('each file of %s is taken for that host and no other', (id, { config }) => {
  const paths = ['linux', 'darwin', 'win32'].flatMap((platform) => userFiles(config, platform));
  for (const path of [...paths, ...(config.projectFiles ?? [])]) {
    const owners = withConfig.filter(([, other]) => other.config.path.test(`/${path.toLowerCase()}`));
    expect(
      owners.map(([owner]) => owner),
      path,
    ).toEqual([id]);
  }
});

test('a host is named by its id or its first word', () => {
  expect(hostsNamed('claude')).toEqual(['claude-code', 'claude-desktop']);
  expect(hostsNamed('gemini')).toEqual(['gemini-cli', 'gemini-api']);
  expect(hostsNamed('gemini', CONFIG_HOSTS)).toEqual(['gemini-cli']);
  expect(hostsNamed('openai-strict')).toEqual(['openai-strict']);
  expect(hostsNamed('all')).toEqual(DEFAULT_HOSTS);
  // A check of a host without rules would pass without checking anything.
  expect(hostsNamed('zed')).toEqual([]);
});

const code = (words) => words.map((word) => `\`${word}\``).join(', ');
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function filesOf(config) {
  const usual = userFiles(config, 'linux');
  const only = (platform, name) =>
    userFiles(config, platform)
      .filter((path) => !usual.includes(path))
      .map((path) => `\`${path}\` (${name})`);
  return [code(usual), ...only('darwin', 'macOS'), ...only('win32', 'Windows')].join(', ');
}

function oauthOf(config) {
  const keys = new Set();
  const take = (key) => keys.add(key) && 'x';
  config.oauth?.({ text: take, match: take, param: (name) => take(`authorizationParams.${name}`) });
  return code([...keys]);
}

function startRow([, { label, npmPackage, config }]) {
  const { checked, inherits, appendsPath, expandsHome } = config.start ?? {};
  const more = inherits?.names ? `The few, ${code(inherits.names)}` : `All except ${inherits?.except}`;
  const source = checked && `Its source: \`${checked.repository}\`, \`${checked.file}\``;
  return [
    label,
    inherits === 'all' ? 'All' : inherits ? more : 'The few',
    appendsPath ? 'Appended' : 'Replaces',
    expandsHome ? 'Expanded' : 'As written',
    checked === 'run' ? `Running ${PINNED[npmPackage]} on Linux` : (source ?? '**Not checked**'),
  ];
}

function startRemarks([, { label, config }]) {
  const remarks = [
    config.start?.nullUnsets && '`null` in `env` takes a variable away.',
    config.notInName &&
      `It starts no server whose name matches \`${config.notInName.source}\`, so **Copy as…** changes such a name.`,
    config.keepsEmpty && 'A variable that is set and empty does not get its default.',
    config.dropsUnknown &&
      'In `env` and `headers` it removes a `$word` that is no variable; write `\\$` for a dollar sign.',
    config.start?.remark,
  ].filter(Boolean);
  return remarks.length > 0 ? `- ${label}: ${remarks.join(' ')}` : [];
}

test('the reference page is that of the list', async () => {
  const page = `# Hosts

Generated from \`packages/hosts\` by \`${COMMAND}\`.

A host with [rules](host-rules.md) can be named with \`--host\`, by its id or by the first word of it. A profile is a strict mode of an API, and is checked only when its id is given.

${table(
  ['Id', 'Host', 'Rules', 'Measured on', 'Config file'],
  hosts.map(([id, { label, hasRules, npmPackage, profileOf, config }]) => [
    `\`${id}\``,
    label,
    profileOf ? `Profile of \`${profileOf}\`` : hasRules ? 'Yes' : '',
    PINNED[npmPackage] ?? '',
    config ? 'Read and written' : '',
  ]),
)}

## Files that Import finds

\`APP\` is \`%APPDATA%\`, \`~/Library/Application Support\` or \`~/.config\`. \`XDG_CONFIG_HOME\` (on Linux), \`CODEX_HOME\` and \`CLINE_MCP_SETTINGS_PATH\` are followed.

${table(
  ['Host', 'In the current folder', 'For the user'],
  withConfig.map(([, { label, config }]) => [label, code(config.projectFiles ?? []), filesOf(config)]),
)}

## How a file is read

"Both" is Streamable HTTP and then SSE, or only SSE for a URL that ends in \`/sse\`. "Folders" are \`\${workspaceFolder}\`, \`\${workspaceFolderBasename}\`, \`\${userHome}\` and \`\${pathSeparator}\`. The formats follow the hosts' documentation. Of Cline, only the VS Code extension fills in variables.

${table(
  ['Host', 'Servers under', 'Variables', 'A `url` without `type`', 'Timeouts'],
  withConfig.map(([, { label, config }]) => [
    label,
    `\`${config.key}\``,
    config.variables.map((form) => VARIABLE_FORMS[form]).join(', ') ||
      (config.nameVariables ? 'In fields that name them' : 'None'),
    { http: 'Streamable HTTP', sse: 'SSE' }[config.bareUrl] ??
      (config.needsType ? 'Both, with a warning' : 'Both'),
    (config.timeouts ?? [])
      .map(({ key, of, unit }) => `\`${key}\` (${unit === 1 ? 'ms' : 's'}) is \`${of}\``)
      .join(', '),
  ]),
)}

## How a command is started

A command from a checked host's file gets that host's id as its [\`hostEnv\`](settings.md), and is [started by these rules](../servers.md#the-environment-of-a-host). "The few" are the variables that the TypeScript SDK passes on, such as \`PATH\` and \`HOME\`. A host that is not checked has no public source and cannot be run in the tests, so its row is only what Inspector does.

${table(['Host', 'Your variables', '`env.PATH`', '`~` in the command and arguments', 'Checked by'], withConfig.map(startRow))}

${withConfig.flatMap(startRemarks).join('\n')}

## What Copy as… writes

A URL that the host's file cannot hold goes through the \`mcp-remote\` package. For each host with a measured version, \`npm run test:hosts\` starts it with these configs and with the tap's, and checks the arguments, variables and headers that reach the server. OAuth settings, \`mcp-remote\` and the other hosts have not been tried.

${table(
  ['Host', 'A secret', 'Working directory', 'URLs', '[OAuth settings](settings.md#oauth)'],
  withConfig.map(([, { label, config }]) => [
    label,
    config.nameVariables
      ? 'A field that names a variable, or `<NAME>`'
      : `\`${config.variable?.('NAME') ?? '<NAME>'}\``,
    config.hasCwd ? 'Yes' : 'No',
    config.remote ? (config.lacksSse ? 'Not SSE' : 'Yes') : 'No',
    oauthOf(config),
  ]),
)}
`;
  await expect(page).toMatchFileSnapshot('../../../docs/reference/hosts.md');
});
