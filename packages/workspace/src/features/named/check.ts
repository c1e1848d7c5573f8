import type { Report } from '@inspector/api/checks';
import { isAboutDefinition } from '@inspector/checks/definitions';
import { forAnyHost } from '@inspector/checks/hosts/review';
import { DEFAULT_HOSTS } from '@inspector/hosts/ids';
import type { Finding } from '@inspector/protocol/finding';
import type { Server } from '../../server.ts';
import { ignoresOf, withIgnores } from '../checks/ignores.ts';
import { reviewServer } from '../checks/review.ts';
import { rowsBetween } from './output.ts';

/** A sign-in comes before the start that it makes possible. */
async function signInFindings(server: Server): Promise<Finding[]> {
  if (!server.live || server.config.type === 'stdio') return [];
  const { steps } = (await server.authSession()).detail();
  return steps.flatMap(({ findings }) => findings);
}

/** The definitions, and the traffic since the server last started. What an earlier process did may be fixed by now. */
export async function checkRunning(server: Server): Promise<Report> {
  const { trace, live } = server;
  await trace.checked();
  const since = live ? server.connection.since : 0;
  const rows = Object.values(trace.ledger.views).flatMap((view) => rowsBetween(view, since));
  const findings = rows.flatMap((row) => trace.findings.of(row)).filter((each) => !isAboutDefinition(each));
  const all = [...(await signInFindings(server)), ...findings];
  const distinct = new Map(all.map((each) => [`${each.rule} ${each.where}`, each]));
  const others = Array.from(distinct.values(), (each) => forAnyHost(each));
  return withIgnores(
    server,
    await reviewServer(server, { hosts: DEFAULT_HOSTS, others }),
    await ignoresOf(server),
  );
}
