// The rules, the prober and the comparison of schemas are loaded on first use.

import type { Ignore, ProbeRun, Report, SnapshotState } from '@inspector/api/checks';
import { connectionError } from '@inspector/client/failures';
import { InspectorError } from '@inspector/errors/error';
import { CHECKED_HOSTS, DEFAULT_HOSTS, type HostId } from '@inspector/hosts/ids';
import { LIST_KINDS, type ListKind, LISTS } from '@inspector/protocol/constants';
import { serverOperation } from '../../operation.ts';
import type { Server } from '../../server.ts';
import type { Workspace } from '../../workspace.ts';
import { clientWords, inspectorCommand, pathFrom, serverWords, shortPath } from '../../commands.ts';
import { followFile } from '../../file-watch.ts';
import { unmaskedString } from '../../input.ts';
import { namedIgnoreFiles } from './named-ignore-file.ts';
import * as z from 'zod';

/** The latest of each server. The tool list, the Checks tab and every browser tab share it. */
const reviews = new WeakMap<Server, { of: string; report: Promise<Report> }>();
const probings = new WeakMap<Server, { run: ProbeRun; stop: AbortController }>();

/** `profiles` are checked besides the usual hosts. */
const reviewInput = z.object({ profiles: z.array(z.enum(CHECKED_HOSTS)).default([]) });
const snapshotInput = z.object({ path: z.string().trim().min(1, 'Name a file') });

function rawReviewOf(server: Server, profiles: HostId[], neighbours: Server[]): Promise<Report> {
  const { lists, generation, source, entry, status } = server;
  // The lists are those of an earlier process, and say nothing of the one that failed.
  if (status.state === 'failed' && !server.isObserved) throw connectionError(status.failure);
  const others = neighbours.map((each) => [each.id, each.lists.states().tools]);
  const of = JSON.stringify([lists.states(), generation, source, entry.name, profiles, others]);
  const known = reviews.get(server);
  if (known?.of === of) return known.report;
  const hosts = [...DEFAULT_HOSTS, ...profiles];
  const report = import('./review.ts').then(({ reviewServer }) =>
    reviewServer(server, { hosts, neighbours }),
  );
  reviews.set(server, { of, report });
  report.catch(() => reviews.delete(server));
  return report;
}

/** Ignores are applied to the kept review, so that a change of their file runs no rule again. */
async function reviewOf(server: Server, profiles: HostId[], workspace: Workspace): Promise<Report> {
  // The catalog holds servers that no host uses together.
  const neighbours =
    server.source === 'config' ? workspace.from('config').filter((each) => each !== server) : [];
  const [raw, { ignoresOf, withIgnores }, { unusedIgnores }] = await Promise.all([
    rawReviewOf(server, profiles, neighbours),
    import('./ignores.ts'),
    import('./unused-ignores.ts'),
  ]);
  const report = withIgnores(server, raw, await ignoresOf(server));
  return { ...report, unusedIgnores: unusedIgnores(report, {}) };
}

const ignorePathOf = async (server: Server): Promise<string> =>
  (await import('./ignores.ts')).ignorePath(server.config, namedIgnoreFiles.get(server));

async function changeIgnores(server: Server, change: (path: string) => Promise<void>): Promise<void> {
  await change(await ignorePathOf(server));
  server.touch('ignores');
}

/** Lists are kept across a restart, and an old one may call a tool read-only that no longer is. */
async function requireCurrentLists(server: Server, kinds: readonly ListKind[]): Promise<void> {
  const { live } = server;
  if (!live) return;
  await server.connected();
  const areCurrent = await Promise.all(kinds.map((kind) => live.listLoader.isCurrent(kind)));
  const old = kinds.find((_, index) => !areCurrent[index]);
  if (old === undefined) return;
  throw new InspectorError(`The answer to ${LISTS[old].method} is out of date.`, {
    hint: 'Refresh the list, or wait until it has loaded.',
  });
}

async function snapshotOf(server: Server, given: string, update: boolean): Promise<SnapshotState> {
  const { checkSnapshot, lacksInstructions, readSnapshot } = await import('./snapshot.ts');
  await requireCurrentLists(server, LIST_KINDS);
  if (!server.handshake) throw new InspectorError('The server has not connected yet.');
  const path = pathFrom(server, given);
  followFile(server, 'snapshot', path);
  const before = await readSnapshot(path);
  const { findings, isWritten, tokens } = await checkSnapshot(server, before, { path, update });
  if (isWritten) server.touch('snapshot');
  else if (update) throw new InspectorError(findings[0]?.message ?? 'The snapshot was not written.');
  const ignoreFile = namedIgnoreFiles.get(server);
  const command = server.isObserved
    ? undefined
    : inspectorCommand(
        '--check',
        '--snapshot',
        shortPath(path),
        ...(ignoreFile === undefined ? [] : ['--ignore-file', shortPath(ignoreFile)]),
        ...clientWords(server),
        ...serverWords(server),
      );
  const { applyIgnores } = await import('./ignores.ts');
  const exists = before !== undefined || isWritten;
  const tokenChange = isWritten ? undefined : tokens;
  return {
    path,
    command,
    exists,
    tokenChange,
    lacksInstructions: !isWritten && lacksInstructions(server, before),
    ...(await applyIgnores(server, findings)),
  };
}

export const checkOperations = {
  /** Of the lists as they are now. */
  'checks.review': serverOperation({
    input: reviewInput,
    run: (server, { profiles }, { workspace }) => reviewOf(server, profiles, workspace),
  }),

  /** The little that a list of tools shows of the review. `count` leaves out notes. */
  'checks.toolMarks': serverOperation({
    input: reviewInput,
    async run(server, { profiles }, { workspace }) {
      const { countFindings } = await import('@inspector/display/check-groups');
      return (await reviewOf(server, profiles, workspace)).tools.map(({ id, tokens, findings }) => {
        const { error, warning } = countFindings(findings);
        return { id, tokens, count: error + warning, hasError: error > 0 };
      });
    },
  }),

  /** Where the server's ignore file is, or would be written. */
  'ignores.path': serverOperation({ run: ignorePathOf }),

  /** Writes an ignore for each of `tools`, or else one for the rule. Names keep their masks in the file. */
  'ignores.add': serverOperation({
    input: z.object({
      rule: z.string().trim().min(1),
      tools: z.array(z.string().min(1)).min(1).optional(),
      isForThisServer: z.boolean().default(false),
      reason: z.string().trim().min(1, 'Give a reason').describe('Reason'),
    }),
    async run(server, { rule, tools, isForThisServer, reason }) {
      const { addIgnores } = await import('@inspector/store/ignore-file');
      const name = isForThisServer ? server.entry.name : undefined;
      const ignores = (tools ? [...new Set(tools)] : [undefined]).map((tool) => ({
        rule,
        tool,
        server: name,
        reason,
      }));
      await changeIgnores(server, (path) => addIgnores(path, server.trace.secrets.maskStrings(ignores)));
    },
  }),

  /** `serverName` is the ignore's own `server`. */
  'ignores.remove': serverOperation({
    input: z.object({ rule: z.string(), tool: z.string().optional(), serverName: z.string().optional() }),
    async run(server, { rule, tool, serverName }) {
      const { removeIgnore } = await import('@inspector/store/ignore-file');
      const isMeant = (entry: Ignore): boolean => {
        const shown = server.trace.secrets.maskStrings(entry);
        return shown.rule === rule && shown.tool === tool && shown.server === serverName;
      };
      await changeIgnores(server, (path) => removeIgnore(path, isMeant));
    },
  }),

  /** Probes that tool, or else all that are marked read-only. Does not wait; the `probes` revision follows it. */
  'probes.start': serverOperation({
    input: z.object({ tool: z.string().optional() }),
    async run(server, { tool }) {
      const { probeTools, toolsToProbe } = await import('./probe.ts');
      await server.connected();
      await requireCurrentLists(server, ['tools']);
      if (probings.get(server)?.run.isRunning) throw new InspectorError('The probes are running already.');
      const named = tool === undefined ? [] : [unmaskedString(tool, server.trace.secrets)];
      const tools = toolsToProbe(server, named).tools.filter(
        ({ name }) => tool === undefined || named.includes(name),
      );
      const stop = new AbortController();
      const { run, done } = probeTools(server, tools, {
        signal: AbortSignal.any([stop.signal, server.closed]),
        target: serverWords(server),
      });
      probings.set(server, { run, stop });
      done.catch(server.trace.report);
    },
  }),

  'probes.latest': serverOperation({
    async run(server) {
      const run = probings.get(server)?.run;
      if (!run) return null;
      const { applyIgnores } = await import('./ignores.ts');
      // A copy, so that the findings are those of the moment at which it is said to be running or not.
      const now = { ...run, findings: [...run.findings] };
      return { ...now, ...(await applyIgnores(server, now.findings)) };
    },
  }),

  'probes.stop': serverOperation({ run: (server) => probings.get(server)?.stop.abort() }),

  /** A relative path starts from the server's folder. */
  'snapshot.compare': serverOperation({
    input: snapshotInput,
    run: (server, { path }) => snapshotOf(server, path, false),
  }),

  'snapshot.update': serverOperation({
    input: snapshotInput,
    run: (server, { path }) => snapshotOf(server, path, true),
  }),
};
