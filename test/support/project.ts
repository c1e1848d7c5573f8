import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folder, ROOT } from './process.ts';
import { fixture } from './servers.ts';

/** As `tsc` does with a type error, it reports on stdout. */
const BUILD = `
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
const source = readFileSync('src/index.ts', 'utf8');
appendFileSync('builds.log', '.');
if (source.includes('BROKEN')) {
  console.log("src/index.ts(1,1): error TS2304: Cannot find name 'BROKEN'.");
  process.exit(2);
}
mkdirSync('build', { recursive: true });
writeFileSync('build/index.js', source);
`;

export interface Project {
  cwd: string;
  read: (name: string) => string;
  write: (name: string, text: string) => void;
  /** Replaces text in the server's source. */
  edit: (from: string, to: string) => void;
}

/** The tracker as `src/index.ts`, which `node build.js` turns into `build/index.js`. */
export function trackerProject(): Project {
  const cwd = join(folder(), 'tracker');
  const read: Project['read'] = (name) => readFileSync(join(cwd, name), 'utf8');
  const write: Project['write'] = (name, text) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  };
  write('package.json', '{"type":"module"}');
  write('build.js', BUILD);
  write('src/index.ts', readFileSync(fixture('tracker-server.mjs'), 'utf8'));
  symlinkSync(join(ROOT, 'test/node_modules'), join(cwd, 'node_modules'), 'junction');
  return {
    cwd,
    read,
    write,
    edit: (from, to) => write('src/index.ts', read('src/index.ts').replace(from, to)),
  };
}
