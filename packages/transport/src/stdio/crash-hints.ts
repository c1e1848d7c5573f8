// What the last error in a server's output means. A hint states only what that error, or a look at the disk, shows.

import { existsSync } from 'node:fs';
import { basename, win32 } from 'node:path';

type Hint = (found: string, env: Record<string, string>) => string | undefined;

function nodeModuleHint(name: string): string {
  if (/^(?:@\/|~\/)/.test(name))
    return `Node takes ${name} for a package. If it is a path alias, as in tsconfig.json, Node does not know it: use a relative path, or a bundler.`;
  const isAbsolute = win32.isAbsolute(name);
  if (!isAbsolute && !name.startsWith('.'))
    return `Node cannot find the package ${name}. Check the name, and install the server's dependencies (npm install).`;
  const ending = ['.js', '.mjs', '.cjs', '.ts'].find((each) => isAbsolute && existsSync(name + each));
  return ending === undefined
    ? `Node finds no file ${name}. Check the path where it is imported, and that the build writes that file.`
    : `Node finds no file ${name}, but ${basename(name)}${ending} exists. In an ES module, write the ending ${ending} in the import.`;
}

function pythonModuleHint(name: string): string {
  const dot = name.lastIndexOf('.');
  return dot > 0
    ? `Python finds ${name.slice(0, dot)}, but no module ${name.slice(dot + 1)} in it. Check the name, the installed version, and that no file of yours has the package's name.`
    : `Python cannot find the module ${name}. If it is a dependency, install it, or start the server with its own environment: uv run, or the python of its virtual environment. If it is your own, check the working directory.`;
}

const variableHint: Hint = (name, env) =>
  env[name]
    ? undefined
    : `Its output names ${name}, and it got no environment variable with that name. Inspector does not pass on all of yours. If it needs one, set it with -e ${name}=… or in the server's settings.`;

const HINTS: [pattern: RegExp, hint: Hint][] = [
  [/Cannot find (?:module|package) '([^']+)'/, nodeModuleHint],
  [
    /Directory import '([^']+)' is not supported/,
    (path) => `An ES module cannot import the folder ${path}. Name the file in it, such as index.js.`,
  ],
  [/No module named '?([\w.]*\w)/, pythonModuleHint],
  [
    /(Unknown file extension "\.[cm]?ts")/,
    () => 'This Node does not run TypeScript. Build the server first, or start it with tsx.',
  ],
  [
    /Unicode(?:En|De)codeError: '(?!utf)([\w-]+)' codec/,
    (codec) =>
      `Python used the encoding ${codec}, not UTF-8. Unless the code chooses it, set PYTHONUTF8=1 and PYTHONIOENCODING=utf-8 in the server's environment.`,
  ],
  [
    /(EADDRINUSE|address already in use)/i,
    () =>
      'The server tries to listen on a port that is already in use. If it is an HTTP server, connect to its URL; otherwise start it in its stdio mode.',
  ],
  [/KeyError: '([A-Z][A-Z\d]*_[A-Z\d_]+)'/, variableHint],
  // "is not defined" is left out, since JavaScript and Python say that of a name in the code.
  [
    /^(?!.*\b(?:[Ww]arn|WARN)).*?\b([A-Z][A-Z\d]*_[A-Z\d_]+)\b[^\n]{0,40}\b(?:not set|is required|missing|must be set|variable is not defined)/m,
    variableHint,
  ],
];

export function crashHint(ending: string, env: Record<string, string>): string | undefined {
  for (const [pattern, hint] of HINTS) {
    const found = pattern.exec(ending)?.[1];
    if (found !== undefined) return hint(found, env);
  }
  return undefined;
}
