import { availableParallelism } from 'node:os';

// No test may touch the keychain of whoever runs it. Workers inherit this.
process.env.MCP_INSPECTOR_SECRET_STORE = 'file';

const SLOW = ['test/{conformance,large,package,python,tui}/*.test.ts', 'test/cli/unruly.test.ts'];
/** The browser tests that `npm test` runs. The rest take longer than all other tests together. */
const MAIN_JOB = ['test/browser/main-job.test.ts'];
/** Unit tests that replace a module or the platform, which would last into the worker's next file. */
const ISOLATED = ['packages/*/src/**/{catalog-saving,windows}.test.ts'];

const common = {
  // A worker keeps its modules, its Inspector and its browser from one file to the next.
  isolate: false,
  setupFiles: ['test/support/setup.ts'],
  testTimeout: 90_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000 } },
};
const inBrowser = {
  ...common,
  globalSetup: ['test/support/find-chromium.ts'],
  setupFiles: [...common.setupFiles, 'test/support/browser-setup.ts'],
};

/** Only `npm run test:hosts` runs it, since it needs the hosts and a network namespace. */
const HOSTS = {
  test: {
    ...inBrowser,
    name: 'hosts',
    include: ['test/hosts/*.test.ts'],
    testTimeout: 600_000,
    expect: { poll: { timeout: 300_000 } },
  },
};

/** Only `npm run test:model` runs it, since it downloads a model. */
const MODEL = {
  test: {
    ...common,
    name: 'model',
    include: ['test/model/*.test.ts'],
    testTimeout: 3_600_000,
    expect: { poll: { timeout: 120_000 } },
  },
};

/** Each has a script of its own, which first installs what it needs. */
const PLATFORMS = [
  { ...inBrowser, name: 'wine' },
  { ...common, name: 'firefox' },
  { ...common, name: 'keychain' },
  { ...inBrowser, name: 'sdks' },
].map((project) => ({
  test: {
    ...project,
    include: [`test/${project.name}/*.test.ts`],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 120_000 } },
  },
}));

export default {
  test: {
    // An end-to-end test is several processes, which often wait for each other.
    maxWorkers: Math.min(8, availableParallelism() + 1),
    projects: [
      { test: { ...inBrowser, name: 'browser', include: MAIN_JOB } },
      {
        test: {
          ...common,
          name: 'process',
          include: ['test/**/*.test.ts'],
          exclude: [
            ...SLOW,
            'test/{browser,firefox,hosts,keychain,model,sdks,wine}/**',
            '**/node_modules/**',
          ],
        },
      },
      {
        test: { ...common, name: 'unit', include: ['{apps,packages}/*/src/**/*.test.ts'], exclude: ISOLATED },
      },
      { test: { ...common, name: 'isolated', include: ISOLATED, isolate: true } },
      // `npm run test:full` runs these two, and `npm test` all the others.
      {
        test: { ...inBrowser, name: 'full-browser', include: ['test/browser/*.test.ts'], exclude: MAIN_JOB },
      },
      {
        test: {
          ...inBrowser,
          name: 'full',
          include: SLOW,
          testTimeout: 600_000,
          expect: { poll: { timeout: 180_000 } },
        },
      },
      ...[HOSTS, MODEL, ...PLATFORMS].filter(({ test }) => process.argv.includes(`--project=${test.name}`)),
    ],
  },
};
