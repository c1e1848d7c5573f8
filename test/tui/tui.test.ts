import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { answer, callTool, inspector, scripted } from '../cli/harness.ts';
import { perSuite } from '../support/lifetime.ts';
import { consent, managedOptions, oauthServers } from '../support/oauth.ts';
import { folder, NODE } from '../support/process.ts';
import { asking, fixture, sample, unruly } from '../support/servers.ts';
import { stdioHost, tap } from '../tap/support.ts';
import { hasTmux, openTui } from './tmux.ts';

const isAlive = (pid) => {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
};

const SERVER = (greeting) => `
const inputSchema = { type: 'object', properties: { name: { type: 'string' } } };
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (params?.name === 'crash') { console.error('out of tea'); process.exit(7); }
  const result = {
    initialize: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } },
    'tools/list': { tools: ['greet', 'crash'].map((name) => ({ name, inputSchema })) },
    'tools/call': { content: [{ type: 'text', text: '${greeting}, ' + params?.arguments?.name + ' from ' + process.pid }] },
  }[method];
  if (result) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});`;

function homeWithServer() {
  const home = folder();
  mkdirSync(join(home, 'src'));
  writeFileSync(join(home, 'src/s.cjs'), SERVER('Hello'));
  return home;
}

test('without a terminal it points to --cli', async () => {
  expect(await inspector(['--tui']).done).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/needs a terminal[^]*--cli/),
  });
});

describe.runIf(hasTmux)('in a terminal', () => {
  describe('one session', () => {
    /** Has called `greet` once. */
    const session = perSuite(async () => {
      const tui = openTui(['--watch', NODE, 'src/s.cjs'], { home: homeWithServer(), env: { CI: 'true' } });
      await tui.sees(/\[Tools \(2\)\][^]*›greet[^]* crash/);
      tui.press('Enter', 'Enter');
      tui.type('玉露🍵');
      tui.press('Enter', 'r');
      await tui.sees(/from \d+/);
      return { ...tui, answering: () => Number(/from (\d+)/.exec(tui.screen())[1]) };
    });

    test('a call shows its arguments, its result and its row', async () => {
      const { sees } = await session();
      await sees(/name string +"玉露🍵"[^]*Result ok · [\d.]+ ms[^]*Hello, 玉露🍵[^]*→ tools\/call greet ok/);
    });

    test('C shows what hosts would make of the tools', async () => {
      const { sees, press } = await session();
      press('C');
      await sees(/warning description-missing[^]*Tools: greet, crash/);
      press('Escape');
      await sees(/Hello, 玉露🍵/);
    });

    test('a result is copied and saved', async () => {
      const { sees, press, tmux, home, answering } = await session();
      const pid = answering();
      tmux('set', '-s', 'set-clipboard', 'on');
      press('y');
      await expect.poll(() => tmux('show-buffer')).toContain(`Hello, 玉露🍵 from ${pid}`);
      press('s', 'Enter');
      await sees(/Saved/);
      expect(readFileSync(join(home, 'response.json'), 'utf8')).toContain('Hello');
    });

    test('a crash shows its code and stderr, and a restart or an edit of the source keeps the draft', async () => {
      const { sees, press, home, answering } = await session();
      press('2', 'j', 'r');
      await sees(/code 7[^]*out of tea/);
      press('R', 'k', 'r');
      await sees(/Result ok.*2 of 2[^]*from \d+/);

      const old = answering();
      writeFileSync(join(home, 'src/s.cjs'), SERVER('Welcome'));
      await expect.poll(() => isAlive(old)).toBe(false);
      press('k', 'r');
      await sees(/Result ok.*3 of 3[^]*Welcome, 玉露🍵 from \d+/);
    });

    test('it follows a resize and shows help, and quitting restores the terminal and stops the server', async () => {
      const { sees, press, tmux, answering } = await session();
      const pid = answering();
      tmux('resize-window', '-x', '160', '-y', '50');
      await sees(/Tools.*greet.*Protocol/);
      press('?');
      await sees(/PgDn[^]*restart/);
      press('q', 'q');
      await sees(/^exit 0, restored\s*$/);
      expect([isAlive(pid), tmux('display', '-p', '#{alternate_on} #{cursor_flag}')]).toEqual([
        false,
        '0 1\n',
      ]);
    });
  });

  test.each(['SIGTERM', 'SIGHUP', 'C-c'])('%s restores the terminal and stops the server', async (way) => {
    const { sees, press, screen } = openTui([NODE, 'src/s.cjs'], { home: homeWithServer() });
    await sees(/›greet/);
    press('r');
    await sees(/from \d+/);
    const pid = Number(/from (\d+)/.exec(screen())[1]);
    const parent = Number(execFileSync('ps', ['-o', 'ppid=', String(pid)]));
    if (way === 'C-c') press(way);
    else process.kill(parent, way);
    await sees(/^exit 0, restored\s*$/);
    expect(isAlive(pid)).toBe(false);
  });

  test('nested fields and $EDITOR send exactly what was entered', async () => {
    const home = folder();
    writeFileSync(join(home, 'edit.sh'), `sed -i.old 's/"012"/"012", "n": 9007199254740993/' "$1"`);
    const server = [NODE, fixture('schema-server.mjs'), fixture('shop-tools.json'), 'calls.jsonl'];
    const { sees, press, type } = openTui(server, { home, env: { EDITOR: 'sh edit.sh' } });
    await sees(/›/);
    type('/order');
    press('Enter', 'Enter', 'j', 'j', 'Enter');
    type('012');
    press('Enter');
    await sees(/zip\* string +"012"/);
    press('e');
    await sees(/9007199254740993|n any/);
    press('r');
    await sees(/Result ok/);
    expect(readFileSync(join(home, 'calls.jsonl'), 'utf8')).toContain(
      '"arguments":{"ship":{"zip":"012","n":9007199254740993}}',
    );
  });

  test('a call shows its progress, and is cancelled', async () => {
    const waiting = openTui(['--', ...sample()]);
    await waiting.sees(/›brew_tea/);
    waiting.type('/wait\r\r\r60\rr');
    await waiting.sees(/Result pending[^]*░ 1\/60/);
    waiting.press('x');
    await waiting.sees(/Result cancelled/);
  });

  test('a form and sampling are answered', async () => {
    const { sees, type } = openTui(asking());
    await sees(/›book/);
    type('r');
    await sees(/The server asks[^]*Who is the table for\?[^]*guest\*/);
    type('\rAda\ra');
    await sees(/asks a model[^]*tea house/);
    type('aHello\r');
    await sees(/Hello\s+\{"guest":"Ada","seats":2/);
  });

  test("a server's escapes never reach the terminal, wide text aligns, and NO_COLOR holds", async () => {
    const text = '\u001B]0;owned\u0007\u001B[2J\u001B[31mred';
    const tools = ['抹茶🍵', 'plain', text].map((name) => ({
      name,
      description: text,
      inputSchema: { type: 'object' },
    }));
    const server = scripted({
      'tools/list': answer({ tools }),
      'tools/call': answer({ content: [{ type: 'text', text: `${text}\n|\n|` }] }),
    });
    const { sees, press, screen, tmux } = openTui(server, { env: { NO_COLOR: '1' } });
    await sees(/抹茶🍵/);
    press('r');
    await sees(/Result ok[^]*\\u001b\]0;owned\\u0007\\u001b\[2J/);
    expect(tmux('display', '-p', '#{pane_title}')).not.toContain('owned');
    expect(screen('-e')).not.toMatch(/\[(?:3[0-7]|9[0-7])m(?!red)/);
    // Three characters that are two columns wide each.
    const [, , wide, narrow] = screen().split('\n');
    expect(wide.replaceAll(/[抹茶🍵]/gu, '..').indexOf('\\u001b')).toBe(narrow.search(/(?<= {2})\S/));
  });

  test('the last of 10,000 tools is found', async () => {
    const many = openTui(unruly('many-tools', '10000'));
    await many.sees(/Tools \(10000\)/);
    many.type('/09995\r');
    await many.sees(/›export_reports_09995/);
  });

  test('the catalog and a live tap are listed', async () => {
    const home = folder();
    await inspector(['--cli', '--method', 'servers/add', '--server', 'teahouse', '--', ...sample()], { home })
      .done;
    const { sees, press } = openTui([], { home });
    await sees(/\[Servers\][^]*›teahouse ○/);
    const host = await stdioHost('Some Host', tap('--', ...sample()), home);
    await sees(/sample ● tap/);
    await host.callTool({ name: 'echo', arguments: { text: 'tapped' } });
    press('j');
    await sees(/tap Some Host[^]*tools\/call echo ok/);
    press('k', 'Enter');
    await sees(/● teahouse[^]*›brew_tea/);
  });

  test('a recording is opened', async () => {
    const other = folder();
    await inspector(['--cli', ...callTool('echo', 'text=玉露'), '--record', 'a.jsonl', '--', ...sample()], {
      home: other,
    }).done;
    const browsing = openTui(['--recording', 'a.jsonl'], { home: other });
    await browsing.sees(/›brew_tea/);
    browsing.type('/echo\r');
    await browsing.sees(/"text": "玉露"[^]*Result ok[^]*玉露/);
  });

  test.each(['at the server', 'at an identity provider'])('signs in %s', async (where) => {
    const servers = await oauthServers();
    const options = where === 'at the server' ? [] : managedOptions(servers);
    const { sees, press, screen, home } = openTui(
      ['--callback-url', 'http://127.0.0.1:0/oauth/callback', ...options, servers.url],
      { redirect: '2>stderr.txt' },
    );
    await sees(/sign-in needed/);
    press('i');
    await sees(/in a browser:\nhttp/);
    const address = /http[^]*?(?=\n\n)/.exec(screen())[0].replaceAll('\n', '');
    expect(readFileSync(join(home, 'stderr.txt'), 'utf8')).toContain(`\n${address}\n`);
    await consent(address);
    await sees(/›read_note/);
  });
});
