import { join } from 'node:path';
import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect, openPage } from '../support/browser.ts';
import { launchInspector } from '../support/inspector.ts';
import { INSPECTOR, ROOT, start } from '../support/process.ts';
import { trackerProject } from '../support/project.ts';
import { tracker } from '../support/servers.ts';
import { button, field, item, region, run, tab } from '../support/workbench.ts';

const TSC = `node "${join(ROOT, 'tooling/node_modules/typescript/bin/tsc')}"`;
const TSCONFIG = {
  compilerOptions: {
    module: 'esnext',
    rootDir: 'src',
    outDir: 'build',
    noCheck: true,
    noResolve: true,
    noEmitOnError: true,
    lib: ['es5'],
  },
};

async function follow(page, tool, name, value) {
  await item(page, tool).click();
  await button(page, `More for ${name}`).click();
  await page.getByRole('menuitem', { name: 'Follow an earlier result…' }).click();
  await page.getByRole('dialog').getByRole('button', { name: value }).first().click();
}

test('an edit of a TypeScript server rebuilds it, a dependent call succeeds by itself, and its tests pass in CI', async () => {
  const { cwd, write, edit, read } = trackerProject();
  write('tsconfig.json', JSON.stringify(TSCONFIG));
  edit('const VERB =', 'const VERB: string =');
  const page = await openPage(
    await launchInspector({ cwd, args: ['--build', TSC, 'node', 'build/index.js'] }),
  );

  const result = await run(page, 'create_issue', { title: 'Login fails' });
  await expect(result).toContainText('Login fails');
  await follow(page, 'update_issue', 'id', /^create_issue id/);
  await button(page, 'Add to set-up').click();
  await expect(region(page, 'Set-up')).toContainText('create_issue');
  await page.getByRole('switch', { name: 'Re-run on restart' }).click();
  const first = await field(page, 'id').inputValue();
  await run(page, 'update_issue', { title: 'Login is slow' });
  await expect(result).toContainText(`Updated ${first}`);
  await expectAccessible(page);

  edit("'Updated'", "'Updated' +");
  await expect(region(page, 'Failure')).toContainText('The build exited with code');
  await expect(region(page, 'Failure')).toContainText(/src.index.ts.*error TS/);
  edit("'Updated' +", "'Changed'");
  await expect(result).toContainText('Changed');
  await expect(field(page, 'id')).not.toHaveValue(first);
  await expect(result).toContainText(await field(page, 'id').inputValue());

  await button(result, 'Save as a test').click();
  const dialog = page.getByRole('dialog', { name: 'Save as a test' });
  await dialog.getByText(/^Changed /).click();
  await expect(dialog).toContainText('equals: "Changed ${capture:id}"');
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
  expect(read('inspector.tests.yaml')).toMatch(/setup:\n {2}- name: create_issue/);
  const ci = await start([...INSPECTOR, '--test', join(cwd, 'inspector.tests.yaml')]).done;
  expect(ci).toMatchObject({ code: 0, stdout: expect.stringContaining('2 passed') });

  await expect(page.getByText('tool error')).toBeHidden();
  await expect(page.getByText('build started')).toHaveCount(3);

  await tab(page, 'Tests').click();
  const results = region(page, 'Test results');
  await expect(results).toContainText('Coverage: 2 of 6 tools');
  await results.getByRole('switch', { name: 'Re-run on restart' }).click();
  await button(results, 'Run all').click();
  await expect(results).toContainText('2 passed');
  await expectAccessible(page);
  edit("'Changed'", "'Changed' +");
  await expect(region(page, 'Failure')).toContainText('error TS');
  await expect(results).toContainText('2 passed on an earlier start');
  edit("'Changed' +", "'Renamed'");
  await expect(results).toContainText('1 failed');

  await tab(page, 'Tools').click();
  await expect(result).toContainText('Renamed');
  await button(result, 'Save as a test').click();
  await dialog.getByText(/^Renamed /).click();
  await button(dialog, 'Replace in the saved call').click();
  await expect(dialog).toBeHidden();
  expect(read('inspector.tests.yaml').match(/equals.*/g)).toEqual(['equals: "Renamed ${capture:id}" }']);
}, 120_000);

test('a field follows a number in a text until it is typed in, and a run of calls is saved', async () => {
  const { cwd, read } = trackerProject();
  const { page } = await inspect(tracker(), { cwd });
  const result = await run(page, 'create_issue', { title: 'A' });
  await expect(result).toContainText('title');
  await follow(page, 'add_comment', 'issue_id', /^create_issue id/);
  await expect(await run(page, 'add_comment')).toContainText('追加しました');
  await follow(page, 'delete_comment', 'comment_id', /^add_comment the word after/);
  await expect(await run(page, 'delete_comment')).toContainText('Deleted comment');
  const followed = page.getByRole('list', { name: 'Followed results' });
  await field(page, 'limit').fill('1');
  await expect(followed).toContainText('comment_id follows');
  await field(page, 'comment_id').fill('7');
  await expect(followed).toBeHidden();

  await button(page, 'Save these calls as tests').click();
  const dialog = page.getByRole('dialog', { name: 'Save these calls as tests' });
  await expect(dialog).toContainText('comment_id, from add_comment');
  await expectAccessible(page);
  await button(dialog, 'Save').dblclick();
  await expect(dialog).toBeHidden();
  expect(read('inspector.tests.yaml').match(/- name/g)).toHaveLength(3);
  expect((await start([...INSPECTOR, '--test', 'inspector.tests.yaml'], { cwd }).done).stdout).toContain(
    '3 passed',
  );

  await button(page, 'Restart').click();
  await item(page, 'add_comment').click();
  await expect(followed).toContainText('It is from before the restart.');
});

test('"Serve as a mock" gives a config that answers as the server did', async () => {
  const { page } = await inspect(tracker(), { cwd: trackerProject().cwd });
  await expect(await run(page, 'create_issue', { title: 'A' })).toContainText('title');
  await tab(page, 'Servers').click();
  await button(page, 'Serve as a mock…').click();
  await button(page, 'Save and show the config').click();
  const text = await page.getByRole('group', { name: 'Config' }).textContent();
  await expectAccessible(page);
  const [{ command, args }] = Object.values(JSON.parse(text).mcpServers);
  const call = ['--method', 'tools/call', '--tool-name', 'create_issue', '--tool-arg', 'title=A'];
  const { stdout } = await start([...INSPECTOR, '--cli', ...call, '--', command, ...args]).done;
  await button(page.getByRole('dialog'), 'Close').click();
  await tab(page, 'Tools').click();
  await expect(region(page, 'Result')).toContainText(JSON.parse(stdout).structuredContent.id);
});

test('a dialog keeps what was typed when the window becomes narrow', async () => {
  const page = await openPage(await launchInspector({ args: tracker() }));
  await button(await run(page, 'list_issues'), 'Save as a test').click();
  await field(page, 'Name').fill('typed');
  await page.setViewportSize({ width: 1024, height: 800 });
  await expect(page.getByLabel('Dock right')).toBeAttached();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await expect(field(page, 'Name')).toHaveValue('typed');
});
