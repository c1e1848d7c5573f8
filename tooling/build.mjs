// Builds dist/: the executable's chunks side by side, and the page in dist/web.

import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { thirdPartyNotices } from './notices.mjs';
import { builtinsOnDemand, eagerModules, leanFastify } from './quick-start.mjs';
import { filesUnder, fingerprint, root, STAMP } from './workspace.mjs';

const dist = join(root, 'dist');

/** React picks its build by NODE_ENV, which at run time is the user's. */
const productionReact = () => ({
  name: 'production-react',
  transform: {
    filter: { id: /node_modules[\\/](?:react|react-reconciler|scheduler)[\\/]/ },
    handler: (code) => code.replaceAll('process.env.NODE_ENV', '"production"'),
  },
});

const TOKEN_RULES = join(root, 'packages/secrets/src/token-rules.ts');

const lazyTokenRules = () => ({
  name: 'lazy-token-rules',
  resolveId: { filter: { id: /\/token-rules\.ts$/ }, handler: () => join(root, 'tooling/token-rules.mjs') },
});

/** Each file costs a start about half a millisecond, so each stage of `--cli` and `@NAME call` is one, with all that it imports. */
const START_UP_GROUPS = [
  {
    name: 'arguments',
    test: /cli[\\/]src[\\/](?:arguments[\\/](?:split|json-object)|compile-cache|exit|lifetime|terminal)\.ts$|protocol[\\/]src[\\/]input\.ts$|(?<!node_modules.*)package\.json$/,
    priority: 6,
  },
  { name: 'before-spawn', test: /modes[\\/]cli[\\/]run\.ts$/, priority: 5 },
  // What a call to a named connection needs of the next group, which it must not load.
  {
    name: 'reporting',
    test: /(?:one-shot[\\/](?:reporter|gate)|invalid-result|client[\\/]src[\\/]failures|line-splitter|json[\\/]src[\\/]equality|instances[\\/]src[\\/]pid|store[\\/]src[\\/](?:paths|platform)|protocol[\\/]src[\\/](?:limits|base64))\.ts$/,
    priority: 4,
  },
  {
    name: 'after-spawn',
    test: /(?:one-shot[\\/]session|modes[\\/]cli[\\/]methods|stdio[\\/]stdio-transport)\.ts$/,
    priority: 3,
  },
  { name: 'named-call', test: /named[\\/]run\.ts$/, priority: 2 },
  // Saved servers, for `--config` and for every launch of the web UI.
  { name: 'catalog', test: /store[\\/]src[\\/](?:catalog|config-file)\.ts$/, priority: 1 },
  // Small files that a launch needs, and nothing much smaller than a launch does.
  { name: 'workspace', test: /workspace[\\/]src[\\/](?:open|view)\.ts$/, priority: 0 },
];

/**
 * A stack trace keeps its functions' names, and lines stay short, since Node prints the line of a crash.
 * One character beyond ASCII would make Node decode a whole file and hold it at twice the size.
 */
const MINIFY = {
  compress: { keepNames: { function: true, class: true } },
  mangle: { keepNames: true },
  codegen: { removeWhitespace: false, asciiOnly: true },
};

async function buildNode() {
  const { build, rolldown } = await import('rolldown');
  const rulesPackage = join(
    root,
    'packages/secrets/node_modules/@secretlint/secretlint-rule-preset-recommend',
  );
  const bundle = await rolldown({
    cwd: root,
    input: { main: 'apps/cli/src/main.ts', worker: 'apps/cli/src/worker.ts' },
    platform: 'node',
    // The `main` of some packages is UMD, whose `require` calls a bundler cannot follow.
    resolve: {
      mainFields: ['module', 'main'],
      alias: {
        'when-exit': join(root, 'tooling/when-exit.mjs'),
      },
    },
    transform: { target: 'node20.19', jsx: 'react-jsx', define: { INSPECTOR_BUILD: `'${builtFrom}'` } },
    external: [
      // Ink asks for this only where DEV is set, which the terminal mode hides from it.
      'react-devtools-core',
      // Fastify asks for these only for route schemas, `inject` and a logger. Parsing them would slow every launch.
      '@fastify/ajv-compiler',
      '@fastify/fast-json-stringify-compiler',
      'light-my-request',
      'pino',
    ],
    plugins: [
      productionReact(),
      lazyTokenRules(),
      leanFastify(),
      builtinsOnDemand(),
      eagerModules(),
      thirdPartyNotices([rulesPackage]),
    ],
    // An import that is not found would be left for run time, where the package has no dependencies.
    onLog: (level, log, handle) => handle(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
  });
  const { output } = await bundle.write({
    dir: dist,
    format: 'esm',
    comments: false,
    minify: MINIFY,
    codeSplitting: { groups: START_UP_GROUPS },
  });
  await bundle.close();
  const file = join(dist, 'token-rules.cjs');
  await build({ input: TOKEN_RULES, platform: 'node', output: { file, format: 'cjs', comments: false } });
  // Node remembers a package.json that it has found, but looks for a missing one again at each import.
  writeFileSync(join(dist, 'package.json'), '{ "type": "module" }\n');
  // Afterwards, so that a failed build leaves the last good one.
  const current = new Set([
    'web',
    'package.json',
    'token-rules.cjs',
    ...output.map(({ fileName }) => fileName),
  ]);
  for (const name of readdirSync(dist)) if (!current.has(name)) rmSync(join(dist, name), { recursive: true });
}

async function buildWeb() {
  // Any other value, such as a test runner's, would bundle React's development build.
  process.env.NODE_ENV = 'production';
  const { build } = await import('vite');
  const web = join(root, 'apps/web');
  // Tailwind's styles reach the output through its compiler, not as a module.
  const plugins = [thirdPartyNotices([join(web, 'node_modules/tailwindcss')])];
  await build({ root: web, logLevel: 'warn', plugins });
}

const parts = { node: buildNode, web: buildWeb };
const { only } = parseArgs({ options: { only: { type: 'string' } } }).values;
if (only !== undefined && !Object.hasOwn(parts, only)) throw new Error('--only takes node or web.');

const builtFrom = fingerprint();
rmSync(join(root, STAMP), { force: true });
for (const build of only ? [parts[only]] : Object.values(parts)) await build();
if (!only) writeFileSync(join(root, STAMP), builtFrom);

const bytes = filesUnder('dist').reduce((sum, path) => sum + statSync(join(root, path)).size, 0);
console.error(`Built dist/, ${(bytes / 1e6).toFixed(1)} MB.`);
