// Who may import whom, for dependency-cruiser.

/** Lowest first: a package imports only those before it. These run anywhere, the page included. */
const PORTABLE = [
  'errors',
  'json',
  'protocol',
  'config',
  'hosts',
  'secrets',
  'events',
  'schema',
  'checks',
  'api',
  'display',
];
const PACKAGES = [
  ...PORTABLE,
  'store',
  'workers',
  'trace',
  'transport',
  'instances',
  'oauth',
  'client',
  'conformance',
  'tap',
  'mock',
  'host-runs',
  'collections',
  'chat',
  'evals',
  'workspace',
];

const within = (names) => `packages/(${names.join('|')})/`;
const ANYWHERE = within(PORTABLE);
const MODE_RUN = '^apps/cli/src/(modes/[^/]+|named)/run[.]ts$';
const WEB = 'apps/web/src';
const TEST = String.raw`\.test(-support)?\.[jt]s$`;

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('package-imports-app', 'Apps import packages.', { path: '^packages/' }, { path: '^apps/' }),
    forbid(
      'app-imports-app',
      'Only cli starts other apps.',
      { path: '^apps/([^/]+)/', pathNot: '^apps/cli/' },
      { path: '^apps/', pathNot: '^apps/$1/' },
    ),
    forbid(
      'app-loaded-eagerly',
      "Only a mode's run.ts imports another app, so that a mode pays only for itself.",
      { path: '^apps/cli/', pathNot: MODE_RUN },
      { path: '^apps/(?!cli/)', dynamic: false, dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'mode-loaded-eagerly',
      "A mode's run.ts is imported only dynamically, by its descriptor.",
      { path: '^apps/cli/' },
      { path: MODE_RUN, dynamic: false, dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'needs-node-package',
      'The page, and the packages that run anywhere, import only packages that run anywhere.',
      { path: `^(apps/web/|${ANYWHERE})` },
      // The page takes the types of the operations, and none of their code.
      { path: '^packages/', pathNot: `^${ANYWHERE}`, dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'needs-node',
      'The page, and the packages that run anywhere, use none of Node.',
      { path: `^(apps/web/src/|${ANYWHERE})`, pathNot: TEST },
      { dependencyTypes: ['core'] },
    ),
    ...PACKAGES.map((name, index) =>
      forbid(
        `package-order-${name}`,
        'A package imports only the packages before it in the list.',
        { path: `^packages/${name}/` },
        { path: '^packages/', pathNot: `^${within(PACKAGES.slice(0, index + 1))}` },
      ),
    ),
    forbid(
      'package-unlisted',
      'Every package has a place in the list.',
      {},
      { path: '^packages/', pathNot: `^${within(PACKAGES)}` },
    ),
    forbid(
      'web-shared-imports-up',
      'The page has three layers: the shell imports the tabs, and both import what is shared.',
      { path: `^${WEB}/shared/` },
      { path: `^${WEB}/`, pathNot: `^${WEB}/shared/` },
    ),
    forbid(
      'web-tab-imports-up',
      'A tab imports only its own folder and what is shared.',
      { path: `^${WEB}/tabs/([^/]+)/` },
      { path: `^${WEB}/`, pathNot: `^${WEB}/(shared|tabs/$1)/` },
    ),
    forbid(
      'web-tab-internals',
      'The shell knows a tab only by its descriptor.',
      { path: `^${WEB}/`, pathNot: `^${WEB}/tabs/` },
      { path: `^${WEB}/tabs/`, pathNot: String.raw`/tab\.tsx?$` },
    ),
    forbid(
      'web-no-layer',
      'Every module of the page is in a layer.',
      { path: `^${WEB}/` },
      { path: `^${WEB}/`, pathNot: String.raw`^${WEB}/(shell/|(tabs|shared)/[^/]+/|theme\.css)` },
    ),
    {
      ...forbid(
        'web-folder-cycle',
        'No folders of the page import each other.',
        { path: `^${WEB}/` },
        { circular: true },
      ),
      scope: 'folder',
    },
    forbid(
      'web-imports-parent',
      'A folder imports its subfolders, and not the other way round.',
      { path: `^(${WEB}/.+)/[^/]+/[^/]+$` },
      { path: '^$1/[^/]+$' },
    ),
    forbid('ships-tests', 'Source imports no test code.', { pathNot: TEST }, { path: ['^test/', TEST] }),
    forbid('unresolvable', 'Every import is found.', {}, { couldNotResolve: true }),
    forbid('cycle', 'No files import each other, even for a type.', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: ['node_modules', '^test/'] },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
