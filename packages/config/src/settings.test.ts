import { expect, test } from 'vitest';
import { GROUPS } from './setting.ts';
import { pathOf, SETTINGS } from './settings.ts';

test('no two settings have the same key or option', () => {
  const names = SETTINGS.flatMap(({ key, flag }) => [key, flag ?? []].flat());
  expect([...new Set(names)]).toEqual(names);
});

const code = (words) => words.map((word) => `\`${word}\``).join(', ');
const KINDS = {
  text: 'Text',
  path: 'Path',
  scopes: 'Space-separated text',
  switch: 'Boolean',
  milliseconds: 'Milliseconds',
  count: 'A number, 1 or more',
  names: 'List of names',
  switches: 'Object of booleans',
  pairs: 'Object of texts',
  roots: 'List of `{uri, name}`',
  json: 'JSON object',
};

function rowOf(setting) {
  const {
    kind,
    label,
    help,
    flag,
    runFlag,
    choices = {},
    default: usual,
    whenUnset,
    only,
    secret,
    isLive,
  } = setting;
  const offered = kind === 'text' || kind === 'choice' ? [] : Object.keys(choices);
  const cells = [
    code([pathOf(setting).join('.')]),
    flag
      ? code([flag])
      : runFlag
        ? `${code([runFlag])}${setting.group === 'oauth' ? ', not saved' : ''}`
        : '',
    label,
    [KINDS[kind] ?? code(Object.keys(choices)), code(offered)].filter(Boolean).join(': '),
    whenUnset ?? (kind === 'switch' || usual ? code([usual ?? false]) : ''),
    [
      help,
      only && `Only for ${only === 'url' ? 'a URL' : 'a command'}`,
      secret && `${secret === 'always' ? 'It is' : 'With a password, it is'} a secret`,
      isLive && 'Needs no restart',
    ]
      .filter(Boolean)
      .map((sentence) => `${sentence}.`)
      .join(' '),
  ];
  return `| ${cells.join(' | ').replaceAll(/(?<=^| )_meta/g, '`_meta`')} |`;
}

test('the reference page is that of the settings', async () => {
  const sections = Object.entries(GROUPS).map(
    ([group, title]) => `## ${title.replace('_meta', '`_meta`')}

| Key | Option | In the form | Value | Default | Meaning |
| --- | --- | --- | --- | --- | --- |
${SETTINGS.filter((setting) => setting.group === group)
  .map(rowOf)
  .join('\n')}
`,
  );
  const page = `# Server settings

Generated from \`packages/config\` by \`npm test -- settings.test --update\`.

Each setting is a key of a server's entry in the catalog and a field of its form. Most are an [option](options.md) too.

- A change restarts a running server, unless the table says that it needs no restart.
- A timeout of 0 is no limit. The form takes seconds.
- A relative path is saved as an absolute one.
- A secret is masked, and is saved in the secret store. So is a variable, header, parameter or \`_meta\` member that holds a credential.

## The server

| Key | Meaning |
| --- | --- |
| \`type\` | \`stdio\`, \`streamable-http\` or \`sse\`. Without it, the other keys decide. |
| \`command\`, \`args\` | A command |
| \`url\` | A URL |
| \`sseFallback\` | Try SSE if Streamable HTTP is refused |
| \`needs\` | Required variables: a list of \`{name, description, secret, default, choices}\`. Each is asked for unless it has a default, and is put in place of \`\${name}\`. A choice is \`{value, label}\`. |
| \`inspectorId\` | Ties the entry to its secrets and its sign-in. Leave it as it is. |

${sections.join('\n')}`;
  await expect(page).toMatchFileSnapshot('../../../docs/reference/settings.md');
});
