import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ProcessTree } from './process-tree.ts';

// Longer than a test may take, so that a process which is left behind fails it.
const LINGER = 'exec sleep 45';
const DEAF = `trap "" TERM; echo ready; ${LINGER}`;
const inOwnGroup = (script) =>
  `'${process.execPath}' -e 'child_process.spawn("sh", ["-c", process.argv[1]], { stdio: "inherit", detached: true })' '${script}'`;

/** Every process of the tree holds the pipes open, so `closed` proves that all of them are gone. */
async function startTree(script) {
  const child = spawn('sh', ['-c', script], { detached: true });
  const tree = new ProcessTree(child, child.pid);
  onTestFinished(() => tree.end());
  const closed = once(child, 'close').then(([code, signal]) => code ?? signal);
  await once(child.stdout, 'data');
  return { child, tree, closed };
}

describe.skipIf(process.platform === 'win32')('ending a tree', () => {
  test.each([
    ['a server that minds its stdin exits by itself', 'echo ready; read line; exit 7', 7],
    ['one that does not gets SIGTERM', `echo ready; ${LINGER}`, 'SIGTERM'],
    ['one that ignores that gets SIGKILL', DEAF, 'SIGKILL'],
    ['a child that is left behind ends too', `(${DEAF}) & read line; exit 0`, 0],
    ['so does one that leads a group of its own', `${inOwnGroup(DEAF)} & read line; exit 0`, 0],
  ])('%s', async (_, script, ending) => {
    const { tree, closed } = await startTree(script);
    await tree.end();
    expect(await closed).toBe(ending);
  });

  test('the children of a server that has crashed are ended', async () => {
    const { child, tree, closed } = await startTree(`(echo ready; ${LINGER}) & read line; exit 3`);
    child.stdin.write('\n');
    await once(child, 'exit');
    await tree.end();
    expect(await closed).toBe(3);
  });

  test('when we must exit at once, all are killed and a bystander is not', async () => {
    const bystander = await startTree('echo ready; read line; exit 7');
    const { tree, closed } = await startTree(`${inOwnGroup(DEAF)} & ${LINGER}`);
    tree.kill();
    expect(await closed).toBe('SIGKILL');
    bystander.child.stdin.end();
    expect(await bystander.closed).toBe(7);
  });
});
