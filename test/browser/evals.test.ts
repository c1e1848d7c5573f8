import { describe, test } from 'vitest';
import { byName, callOf, evalProject, ISSUE_FILE } from '../evals/support.ts';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect, reloadAfterTest } from '../support/browser.ts';
import { onEnd, perSuite } from '../support/lifetime.ts';
import { calls, says } from '../support/model.ts';
import { issues } from '../support/servers.ts';
import { button, tab } from '../support/workbench.ts';

async function open(text, rule, name = 'm', env = {}) {
  const project = await evalProject(text, rule);
  const { page, inspector, id } = await inspect(issues(project.log), { cwd: project.cwd, env });
  onEnd(() => inspector.op('model.forget'));
  await inspector.op('model.set', { baseUrl: project.model.baseUrl, model: name });
  await page.goto(`${inspector.url}&server=${id}&tab=tests&view=evals`);
  reloadAfterTest();
  const dialog = page.getByRole('dialog');
  const cells = page.getByRole('table', { name: 'Prompts on models' }).getByRole('cell');
  const start = async (opener = 'Run all') => {
    await button(page, opener).click();
    await button(dialog, 'Start').dblclick();
    await expect(dialog).toBeHidden();
  };
  return { ...project, page, inspector, id, dialog, cells, start };
}

describe('two models with known rates', () => {
  const evaluated = perSuite(async () => {
    const opened = await open(ISSUE_FILE, byName);
    const { page, dialog, model, cells } = opened;
    await page.getByLabel('Models', { exact: true }).fill('9, 4');
    await button(page, 'Run all').dblclick();
    await expect(dialog).toContainText('1 prompt on 2 models: 20 runs, and at most 280 model requests');
    expect(model.requests).toEqual([]);
    await expectAccessible(page);
    await button(dialog, 'Start').dblclick();
    await expect(cells).toHaveText([/^9\/10 60–98%/, /^4\/10 17–69%/]);
    await expect(button(page, 'Run all')).toBeEnabled();
    return opened;
  });

  test('each has its verdict, also in another tab, and no tool was called', async () => {
    const { page, model, logged, inspector, id } = await evaluated();
    const other = await page.context().newPage();
    await other.goto(`${inspector.url}&server=${id}&tab=tests&view=evals`);
    await expect(other.getByRole('cell', { name: /^passed 9\/10/ })).toBeVisible();
    await expect(other.getByRole('cell', { name: /^failed 4\/10/ })).toBeVisible();
    await other.close();
    expect([model.requests.length, logged()]).toEqual([20, ['start', 'start']]);
  });

  test('a failed run is shown with its reason, which leads to its line', async () => {
    const { page } = await evaluated();
    await expect(page.getByRole('region', { name: 'Transcript' })).toContainText(
      /Close the login bug[^]*delete_issue[^]*not sent/,
    );
    await expect(page.getByText('close_issue was not called. The model called delete_issue.')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Line 9').click();
    await expect(page.getByLabel('Tests as YAML')).toBeFocused();
  });

  test('the matrix has the tool expected against the tool chosen', async () => {
    const { page } = await evaluated();
    await tab(page, 'Tool choice').click();
    const matrix = page.getByRole('table', { name: 'Tools that 4 chose' });
    await expect(matrix.getByRole('columnheader')).toHaveText([/Expected/, 'close_issue', 'delete_issue']);
    await expect(matrix.getByRole('cell')).toHaveText(['4', '6']);
    await expectAccessible(page);
  });
});

test('an edited description reaches only the model, and each edit is compared with the original', async () => {
  const { page, cells, start, inspector, id } = await open(ISSUE_FILE, (asked) =>
    byName({ ...asked, model: /\d+/.exec(asked.tools[2].function.description)?.[0] ?? '2' }),
  );
  await start();
  await expect(cells).toHaveText(/^2\/10/);
  await tab(page, 'Tool choice').click();
  await button(page, 'close_issue').first().click();
  const description = page.getByLabel('Description for the model');
  await expect(description).toHaveValue('Changes an issue.');
  await description.fill('Closes 4 issues.');
  await start('Run again');
  await expect(cells).toHaveText(/^4\/10 .*your description was 2\/10: too few runs to tell/);
  await description.fill('Closes 10 issues.');
  await start('Run again');
  await expect(cells).toHaveText(/^10\/10 .*was 2\/10: improvement/);
  await expectAccessible(page);
  expect((await inspector.op('lists.get', { server: id, kind: 'tools' })).items[2]).toContain(
    'Changes an issue.',
  );

  await page.reload();
  await tab(page, 'Descriptions').click();
  await button(page, 'Revert').click();
  await expect(description).toHaveValue('Changes an issue.');
  await start('Run again');
  await expect(cells).toHaveText(/^2\/10 .*was 2\/10: same rate/);
  await button(page, 'Undo').click();
  await expect(description).toHaveValue('Closes 10 issues.');
});

test("the server's own change is a regression, and Cancel saves no edit", async () => {
  let model = '10';
  const { page, cells, start, dialog, read } = await open(ISSUE_FILE, (asked) => byName({ ...asked, model }));
  await start();
  await expect(cells).toHaveText(/^10\/10/);
  model = '5';
  await tab(page, 'File').click();
  await page.getByLabel('Tests as YAML').press('ControlOrMeta+End');
  await page.keyboard.insertText('# mine');
  await button(page, 'Run all').click();
  await button(dialog, 'Cancel').click();
  expect(read('inspector.tests.yaml')).toBe(ISSUE_FILE);
  await button(page, 'Run all').click();
  await button(dialog, 'Save and start').click();
  await expect(cells).toHaveText(/^5\/10 .*was 10\/10: regression/);
  expect(read('inspector.tests.yaml')).toBe(`${ISSUE_FILE}# mine`);
});

test('a tool that is allowed in the plan is called, and the transcript leads to Protocol', async () => {
  const { page, dialog, cells, logged } = await open(ISSUE_FILE, byName, '10');
  await page.getByLabel('Runs', { exact: true }).first().fill('2');
  await button(page, 'Run all').click();
  await dialog.getByLabel('close_issue').check();
  await button(dialog, 'Start').click();
  await expect(cells).toHaveText(/^2\/2/);
  expect(logged()).toEqual(['start', 'start', 'close_issue', 'start', 'close_issue']);
  await button(page, 'Copy the command for CI').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/--base-url \S+ --model 10 --runs 2 --allow close_issue/);
  await button(page, 'Show the exchange').click();
  await expect(page.getByRole('group', { name: 'Detail' })).toContainText('close_issue');
  await expect(cells).toBeVisible();
});

test('Stop, or a restart of the server, ends the runs without failing them', async () => {
  let hangs = false;
  const { page, cells, start, inspector, id, model, write } = await open(
    ISSUE_FILE,
    (asked) => (hangs ? says('Hm', 'hang') : byName(asked)),
    '9',
  );
  await start();
  await expect(cells).toHaveText(/^9\/10/);
  hangs = true;
  await start();
  await expect(page.getByRole('status').filter({ hasText: 'runs' })).toContainText(
    '0 of 10 runs, 4 of at most 140 requests',
  );
  write('calls.yaml', 'version: 1\ncalls: [{ name: pings, method: ping }]');
  await expect(inspector.op('tests.start', { server: id, path: 'calls.yaml' })).rejects.toThrow(
    'The prompts are running',
  );
  await expect.poll(() => model.requests.length).toBe(14);
  await button(page, 'Stop').click();
  await expect(page.getByText('Stopped. Prompts that were not reached')).toBeVisible();
  await start();
  await expect.poll(() => model.requests.length).toBe(18);
  await inspector.op('servers.restart', { server: id });
  await expect(page.getByText('The server was restarted or stopped')).toBeVisible();
  await expect(cells).toHaveText(/^9\/10/);
});

test('a chat is saved as a prompt, which passes in --test', async () => {
  const rule = ({ step }) =>
    step > 0
      ? says('Done.')
      : calls(['get_issue', '{"id":7,"key":"a1b2c3d4e5f6"}'], ['get_issue', '{"id":9}']);
  const { page, dialog, read, run, on } = await open('# mine\nversion: 1\n', rule);
  await tab(page, 'Chat').click();
  await page.getByLabel('Message', { exact: true }).fill('ログインの不具合を見せて');
  await button(page, 'Send').click();
  await button(page, 'Always allow this tool').click();
  await expect(page.getByRole('log')).toContainText('Done.');
  await button(page, 'Save as an eval').click();
  await expect(dialog.locator('pre')).toContainText('{ calls: get_issue, with: { id: 7 } }');
  await dialog.getByLabel('Expect').nth(1).check();
  await expect(dialog.locator('pre')).toContainText('toolError: true');
  await expectAccessible(page);
  await button(dialog, 'Save').dblclick();
  await expect(dialog).toBeHidden();
  expect(read('inspector.tests.yaml')).toBe(`# mine
version: 1
prompts:
  - name: ログインの不具合を見せて
    prompt: ログインの不具合を見せて
    expect:
      - { calls: get_issue, with: { id: 7 } }
      - { calls: get_issue, with: { id: 9 }, toolError: true }
`);
  expect((await run(on('m'))).stdout).toContain('10/10 passed');
});

test('the model drafts prompts for the tools that have none, marked as its own', async () => {
  const { page, dialog, read, model } = await open(ISSUE_FILE, ({ prompt, tools }) =>
    tools ? callOf('get_issue', {}) : says(`"Please ${/The tool: (\w+)/.exec(prompt)[1]} \${env:HOME}"`),
  );
  await button(page, 'Draft prompts').click();
  await expect(dialog.getByRole('listitem')).toHaveText([
    'find_issues',
    'get_issue',
    'delete_issue',
    'create_issue',
  ]);
  await dialog.getByLabel('delete_issue').uncheck();
  await button(dialog, 'Draft 3 prompts').dblclick();
  await expect(button(dialog, 'Add to the file')).toBeEnabled();
  await dialog.getByLabel('create_issue').uncheck();
  await button(dialog, 'Add to the file').dblclick();
  await expect(page.getByText('model-written')).toHaveCount(2);
  expect(model.requests).toHaveLength(3);
  // What a model writes must not read a variable.
  expect(read('inspector.tests.yaml')).toContain(
    '  - name: uses get_issue\n    writtenBy: m\n    prompt: "Please get_issue $${env:HOME}"\n    expect:\n      - { calls: get_issue }\n',
  );
});

test("a credential in a chat's call stays out of the file", async () => {
  const password = 'hunter-9f8e7d6c5b';
  const { page, dialog, read } = await open('version: 1\n', ({ step }) =>
    step > 0 ? says('Done.') : callOf('get_issue', { id: 7, password }),
  );
  await tab(page, 'Chat').click();
  await page.getByLabel('Message', { exact: true }).fill(`Show issue 7, with ${password}`);
  await button(page, 'Send').click();
  await button(page, 'Allow').click();
  await expect(page.getByRole('log')).toContainText('Done.');
  await button(page, 'Save as an eval').click();
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
  expect(read('inspector.tests.yaml')).toContain('prompt: "Show issue 7, with ${env:PASSWORD}"');
  expect(read('inspector.tests.yaml')).not.toContain(password.slice(0, 8));
});

test("a file that holds one of the server's secrets is run as it is on disk", async () => {
  const secret = 'tok-9f8e7d6c5b4a';
  const text = ISSUE_FILE.replace('login bug', `login bug with ${secret}`);
  const { page, cells, start, read, model } = await open(text, byName, '10', { API_TOKEN: secret });
  await start();
  await expect(cells).toHaveText(/^10\/10/);
  expect(JSON.stringify(model.requests[0])).toContain(secret);
  expect(await page.content()).not.toContain(secret);
  expect(read('inspector.tests.yaml')).toBe(text);
});

test('nothing is run if the file has changed since the plan was shown', async () => {
  const { page, dialog, write, model, logged } = await open(ISSUE_FILE, byName, '10');
  await button(page, 'Run all').click();
  await expect(dialog).toContainText('10 runs');
  write('inspector.tests.yaml', `${ISSUE_FILE}allow: [close_issue]\n`);
  await button(dialog, 'Start').click();
  await expect(dialog).toContainText('The file has changed since its plan was shown');
  expect([model.requests, logged()]).toEqual([[], ['start']]);
});
