import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { extensions, jsonLines } from '../support/extensions.ts';
import { folder } from '../support/process.ts';
import { cli } from './harness.ts';

const ask = (method, flags, ...skills) => cli(['--method', method, ...flags, '--', ...extensions(...skills)]);
const verify = (flags, ...skills) => ask('skills/list', ['--verify', ...flags], ...skills);
const outcomes = ({ stdout }) => jsonLines(stdout).map(({ outcome }) => outcome);

test.each(['legacy', 'modern'])('skills and directories are listed with all their pages: %s', async (era) => {
  const list = await ask('skills/list', ['--protocol-era', era], 'a', 'b', 'c');
  expect(list).toMatchObject({ code: 0, stderr: '' });
  expect(list.result.skills.map(({ frontmatter }) => frontmatter.name)).toEqual(['a', 'b', 'c']);
  expect(list.result).not.toHaveProperty('nextCursor');
  const { result } = await ask(
    'resources/directory/read',
    ['--protocol-era', era, '--uri', 'skill://a'],
    'a',
  );
  expect(result.resources.map(({ name }) => name)).toEqual(['SKILL.md', 'references', 'logo.bin']);
});

test('a skill that is not listed is got and verified by its URI', async () => {
  const uri = ['--uri', 'skill://hidden/SKILL.md'];
  expect((await ask('skills/get', uri)).result.skill.frontmatter.name).toBe('hidden');
  const { code, result } = await ask('skills/get', [...uri, '--verify']);
  expect(code).toBe(0);
  expect(Object.keys(result)).toEqual([
    'uri',
    'name',
    'conformance',
    'frontmatter',
    'files',
    'ok',
    'outcome',
  ]);
  expect(result.files.map(({ status }) => status)).toEqual(['verified', 'verified', 'verified']);
});

const FLAWS = {
  digest: 'mismatch',
  size: 'mismatch',
  missing: 'read-error',
  front: 'frontmatter-mismatch',
  extra: 'frontmatter-mismatch',
  'dynamic-front': 'frontmatter-mismatch',
  yaml: 'frontmatter-unparsable',
  'no-front': 'frontmatter-absent',
  'no-self': 'manifest-missing-self',
  twice: 'duplicate-resource',
  outside: 'resource-outside-skill-root',
  foreign: 'resource-outside-skill-root',
  upper: 'malformed-digest',
  'no-digest': 'missing-digest',
  'no-size': 'missing-size',
  'bad-size': 'malformed-size',
  renamed: 'name-path-mismatch',
  Bad_Name: 'malformed-name',
  'no-name': 'missing-name',
  'no-description': 'missing-description',
  long: 'malformed-description',
  'bad-uri': 'malformed-uri',
};

test('each flaw fails its skill, under its code', async () => {
  const run = await verify([], ...Object.keys(FLAWS));
  expect(run).toMatchObject({ code: 7, error: { code: 'skills_nonconformant' } });
  const said = jsonLines(run.stdout).map(({ conformance, frontmatter, files, outcome }) => [
    outcome,
    ...[...conformance, ...frontmatter].map(({ code }) => code),
    ...files.map(({ status }) => status),
  ]);
  expect(said).toEqual(Object.values(FLAWS).map((code) => expect.arrayContaining(['failed', code])));
});

test('a finding names the cause of a mismatch, and a file that only the directory has', async () => {
  const run = await verify([], 'crlf', 'unlisted', 'windows');
  expect(outcomes(run)).toEqual(['failed', 'verified', 'verified']);
  expect(run.stderr).toMatch(
    /skill-file-mismatch.*with CRLF line ends, but it is served with LF.\n.*guide.md\n {2}fix:/,
  );
  expect(run.stderr).toMatch(/warning \(skill-directory\).*\n {2}where: skill:\/\/unlisted\/logo.bin/);
});

test.each([
  [[], ['a', 'dynamic'], 0, ['verified', 'unverifiable']],
  [['--require-digests'], ['a', 'dynamic'], 9, ['verified', 'unverifiable']],
  [
    ['--skill-catalog-max-skills', '1', '--require-digests'],
    ['dynamic', 'a'],
    8,
    ['unverifiable', 'incomplete'],
  ],
  [['--skill-catalog-max-bytes', '10'], ['a', 'b'], 8, ['verified', 'incomplete']],
  [['--skill-catalog-max-skills', '1'], ['digest', 'a'], 7, ['failed', 'incomplete']],
  [[], ['huge', 'wordy'], 8, ['incomplete', 'incomplete']],
  [[], [], 13, []],
])('--verify %j of %j exits %i', async (flags, skills, code, expected) => {
  const run = await verify(flags, ...skills);
  expect([run.code, outcomes(run)]).toEqual([code, expected]);
});

test('a server that declares skills in the handshake and refuses them gets a hint', async () => {
  expect((await verify([], '--refusing')).error.hint).toMatch('--protocol-era modern');
});

test("a server's entry sets the budget, and the option overrides it", async () => {
  const [command, ...args] = extensions('a', 'b');
  const file = join(folder(), 'mcp.json');
  writeFileSync(file, JSON.stringify({ mcpServers: { one: { command, args, skillCatalogMaxSkills: 1 } } }));
  const words = ['--config', file, '--server', 'one', '--method', 'skills/list', '--verify'];
  expect((await cli(words)).code).toBe(8);
  expect((await cli([...words, '--skill-catalog-max-skills', '2'])).code).toBe(0);
});

test.each([
  ['skills/list', [], '--plain', /does not declare the extension/],
  [
    'resources/directory/read',
    ['--uri', 'skill://hidden'],
    '--no-directories',
    /does not declare directoryRead/,
  ],
  ['skills/get', ['--uri', 'skill://none/SKILL.md'], 'a', /No skill at/],
  ['skills/get', ['--uri', 'skill://swapped/SKILL.md', '--verify'], 'a', /answered with the skill.*hidden/],
  ['skills/list', [], 'no-resources', /Invalid result.*resources is missing/],
  ['tools/list', ['--verify'], 'a', /--verify works only with/],
  ['skills/list', ['--require-digests'], 'a', /needs --verify/],
  ['skills/list', ['--skill-catalog-max-skills', '0'], 'a', /whole number of 1 or more/],
])('%s %j of %s is an error', async (method, flags, word, message) => {
  expect(await ask(method, flags, word)).toMatchObject({
    code: 1,
    error: { message: expect.stringMatching(message) },
  });
});
