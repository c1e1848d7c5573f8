// The folder in which a host lives for one run, and the variables that keep it there.

import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, parse } from 'node:path';
import type { Start } from './runner.ts';

/** Windows holds a file for a moment after its process has ended. */
const REMOVAL = { recursive: true, force: true, maxRetries: 5 };
/** A version manager's shim finds the real program by these, and Claude Code on Windows its shell. */
const PASSED = ['VOLTA_HOME', 'ASDF_DATA_DIR', 'MISE_DATA_DIR', 'CLAUDE_CODE_GIT_BASH_PATH'];

export class TemporaryHome {
  readonly path = realpathSync(mkdtempSync(join(tmpdir(), 'inspector-host-')));
  readonly work = join(this.path, 'work');
  /** It is added after the listener that ends all processes, and so runs after it. */
  readonly #removeAtExit = (): void => rmSync(this.path, REMOVAL);

  constructor() {
    process.on('exit', this.#removeAtExit);
    // Hosts look upwards for a project's files until they meet `.git`.
    for (const folder of ['work/.git', 'tmp']) mkdirSync(join(this.path, folder), { recursive: true });
  }

  /** They are added to the few that any child of ours gets. */
  get variables(): Record<string, string> {
    const at = (folder: string): string => join(this.path, folder);
    const drive = parse(this.path).root.replace(/[\\/]$/, '');
    const onWindows = {
      USERPROFILE: this.path,
      HOMEDRIVE: drive,
      HOMEPATH: this.path.slice(drive.length),
      APPDATA: at('AppData/Roaming'),
      LOCALAPPDATA: at('AppData/Local'),
      TEMP: at('tmp'),
      TMP: at('tmp'),
    };
    return {
      ...Object.fromEntries(PASSED.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []))),
      ...(process.platform === 'win32' ? onWindows : { TMPDIR: at('tmp') }),
      HOME: this.path,
      PWD: this.work,
      NO_COLOR: '1',
      DO_NOT_TRACK: '1',
    };
  }

  async write(files: Start['files']): Promise<void> {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.path, name);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, typeof content === 'string' ? content : JSON.stringify(content));
    }
  }

  async remove(): Promise<void> {
    await rm(this.path, REMOVAL);
    process.off('exit', this.#removeAtExit);
  }
}
