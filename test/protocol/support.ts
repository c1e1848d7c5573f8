import { runConformance } from '@inspector/conformance/run';
import { Trace } from '@inspector/trace/trace';
import { folder, NODE } from '../support/process.ts';
import { fixture, startHttpServer } from '../support/servers.ts';

export const TOKEN = 'letmein-0123456789';

export const conforming = (...args) => [NODE, fixture('conformance-server.mjs'), ...args];

export const stdioConfig = ([command, ...args], more) => ({
  type: 'stdio',
  command,
  args,
  env: {},
  cwd: folder(),
  ...more,
});

export const httpConfig = (url, more) => ({ type: 'http', url, headers: {}, ...more });

/** The server of that transport and those eras, with the flaws. */
export async function configOf([transport, ...rest], more) {
  const command = conforming(transport, ...rest);
  return transport === 'stdio'
    ? stdioConfig(command, more)
    : httpConfig(await startHttpServer(command), more);
}

/** Runs the checks in this process. */
export async function conformanceOf(config, plan) {
  const trace = new Trace();
  trace.secrets.maskConfig(config);
  const { run, findings } = await runConformance({
    config,
    trace,
    signal: new AbortController().signal,
    ...plan,
  });
  const having = (status) => run.results.filter((result) => result.status === status);
  const idsOf = (status) => [...new Set(having(status).map(({ check }) => check))];
  return {
    ...run,
    findings,
    trace,
    failures: having('failed'),
    failed: idsOf('failed'),
    passed: idsOf('passed'),
  };
}
