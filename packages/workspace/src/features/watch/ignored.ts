// The files that are not watched. On macOS each watched file takes a descriptor, so large trees must stay out.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { IGNORE_FILE } from '@inspector/api/checks';
import ignore, { type Ignore } from 'ignore';
import { isWithin } from './project.ts';

const TOOL_FOLDER = /^(?:node_modules|__pycache__|site-packages|venv|coverage|\..+|.+\.egg-info)$/;
/** Within `src`, these are names of modules. */
const BULKY_FOLDER = /^(?:(?!src\/)[^/]*\/)*?(?:target|vendor)\//;
/** Editors' leftovers, build by-products, and what running programs write. */
const BY_PRODUCT =
  /^(?:\.#.*|\.DS_Store|4913|.*~|.*\.(?:sw[a-p]|tmp|bak|map|tsbuildinfo|pyc|log(?:\.\d+)?|pid|lock|(?:db|sqlite3?)(?:-\w+)?))$/i;
/** Git ignores them, and servers read them. */
const ENV_FILE = /^\.env(?:\.|$)/;
/** Inspector's own, which no server reads. They are written by way of a temporary file. */
const OUR_FILE = /\.(?:tests\.ya?ml|mock\.jsonl|snapshot\.json)(?:\.|$)/i;

function readRules(...files: string[]): Ignore {
  const rules = ignore({ allowRelativePaths: true });
  for (const file of files) {
    try {
      rules.add(readFileSync(file, 'utf8'));
    } catch {
      // Most folders have none, and git also passes over one that it cannot read.
    }
  }
  return rules;
}

/** Only git can read its own settings. Without it, the usual place counts. */
function excludeFiles(repository: string): string[] {
  const options = { cwd: repository, encoding: 'utf8', timeout: 2000, windowsHide: true } as const;
  const set = spawnSync('git', ['config', '--path', 'core.excludesFile'], options).stdout?.trim();
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'ignore');
  return [set ? resolve(repository, set) : usual, join(repository, '.git', 'info', 'exclude')];
}

/** Git's rules, as they were when first needed. */
class GitRules {
  readonly #top: string;
  readonly #excludes: string[];
  readonly #rules = new Map<string, Ignore>();

  constructor(root: string) {
    let top = root;
    while (top !== dirname(top) && !existsSync(join(top, '.git'))) top = dirname(top);
    const isRepository = top !== dirname(top);
    this.#top = isRepository ? top : root;
    this.#excludes = isRepository ? excludeFiles(top) : [];
  }

  /** The nearest file that has a rule for it decides. */
  ignores(path: string, isFolder: boolean): boolean {
    for (
      let folder = dirname(path);
      folder !== path && isWithin(this.#top, folder);
      folder = dirname(folder)
    ) {
      const rules =
        this.#rules.get(folder) ??
        readRules(...(folder === this.#top ? this.#excludes : []), join(folder, '.gitignore'));
      this.#rules.set(folder, rules);
      const { ignored, unignored } = rules.test(
        relative(folder, path).replaceAll(sep, '/') + (isFolder ? '/' : ''),
      );
      if (ignored || unignored || folder === this.#top) return ignored;
    }
    return false;
  }
}

const foldersOf = (root: string, path: string, isFolder: boolean): string[] =>
  relative(root, isFolder ? path : dirname(path)).split(sep);

export type IsIgnored = (path: string, isFolder: boolean) => boolean;

/** For paths within `root`. `kept` is the program, which is watched even if git ignores it. */
export function ignoredWithin(root: string, kept?: string): IsIgnored {
  // A root that git ignores, such as `build`, was asked for with all that it holds.
  const git = [new GitRules(root)].find((rules) => !rules.ignores(root, true));
  const isBulky = (path: string, isFolder: boolean): boolean =>
    (basename(root) !== 'src' && BULKY_FOLDER.test(`${foldersOf(root, path, isFolder).join('/')}/`)) ||
    (git?.ignores(path, isFolder) ?? false);
  const rescued = kept !== undefined && isWithin(root, kept) && isBulky(kept, true) ? kept : undefined;
  return (path, isFolder) => {
    if (path === root) return false;
    const name = basename(path);
    if (foldersOf(root, path, isFolder).some((each) => TOOL_FOLDER.test(each))) return true;
    if (isFolder ? existsSync(join(path, 'pyvenv.cfg')) : BY_PRODUCT.test(name)) return true;
    if (OUR_FILE.test(name) || name.startsWith(IGNORE_FILE)) return true;
    if (rescued !== undefined && (isWithin(path, rescued) || isWithin(rescued, path))) return false;
    return (isFolder || !ENV_FILE.test(name)) && isBulky(path, isFolder);
  };
}
