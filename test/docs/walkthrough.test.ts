// Follows docs/walkthrough.md. In a `console` block, `$ ` begins a command and the lines below are its output.

import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { BIN, folder, POSIX, ROOT, start } from '../support/process.ts';

const PAGE = marked.lexer(readFileSync(join(ROOT, 'docs/walkthrough.md'), 'utf8'));

/** A command must exit 0, unless the page follows it with `echo $?`. */
function commandsOf(block) {
  const commands = [];
  for (const part of block.split(/^\$ /m).slice(1)) {
    const [line, ...output] = part.trimEnd().split('\n');
    if (line === 'echo $?') commands.at(-1).code = Number(output[0]);
    else commands.push({ line, output, code: 0 });
  }
  return commands;
}

/** `…` stands for any lines where it is alone, and otherwise for part of one line. */
function patternOf(lines) {
  const parts = lines.map((line) =>
    line === '…'
      ? String.raw`(?:.*\n)*`
      : `${line.replaceAll(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`).replaceAll('…', '.*')}\n`,
  );
  return new RegExp(`^${parts.join('')}$`);
}

test.runIf(POSIX)('each command of the walk-through exits and prints as the page shows', async () => {
  const [home, cwd, bin] = [folder(), folder(), folder()];
  symlinkSync(BIN, join(bin, 'inspector'));
  const env = { PATH: bin + delimiter + process.env.PATH, CLIENT_PORT: '0' };

  async function run({ line, output, code }) {
    const running = start(['sh', '-c', `exec ${line} 2>&1`], { home, cwd, env });
    if (output[0].startsWith('http://')) {
      const [url] = await running.waitFor('stdout', /^http\S+(?=\n)/m);
      expect((await fetch(url)).status).toBe(200);
      running.child.kill('SIGINT');
    }
    const ended = await running.done;
    expect({ line, ...ended }).toMatchObject({
      line,
      code,
      stdout: expect.stringMatching(patternOf(output)),
    });
  }

  let file;
  let count = 0;
  for (const { type, lang, text } of PAGE) {
    if (type === 'paragraph') file = /^Save this as `(.+?)`/.exec(text)?.[1];
    if (type !== 'code') continue;
    if (lang === 'console') {
      for (const command of commandsOf(text)) await run(command);
      count++;
    } else {
      expect(file, `A block is neither commands nor a file to save:\n${text}`).toBeDefined();
      writeFileSync(join(cwd, file), `${text}\n`);
    }
  }
  expect(count).toBeGreaterThan(0);
});
