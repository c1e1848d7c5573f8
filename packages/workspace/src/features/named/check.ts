import type { Report } from '@inspector/api/checks';
import { isAboutDefinition } from '@inspector/checks/definitions';
import { forAnyHost } from '@inspector/checks/hosts/review';
import { DEFAULT_HOSTS } from '@inspector/hosts/ids';
import type { Finding } from '@inspector/protocol/finding';
import type { Server } from '../../server.ts';
import { ignoresOf, withIgnores } from '../checks/ignores.ts';
import { reviewServer } from '../checks/review.ts';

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
  const distinct = new Map<string, Finding>();
  const note = (found: Finding): void => void distinct.set(`${found.rule} ${found.where}`, found);
  (await signInFindings(server)).forEach(note);
  for (const row of trace.findings.rows.between(since))
    for (const found of trace.findings.of(row)) if (!isAboutDefinition(found)) note(found);
  const others = Array.from(distinct.values(), (each) => forAnyHost(each));
  return withIgnores(
    server,
    await reviewServer(server, { hosts: DEFAULT_HOSTS, others }),
    await ignoresOf(server),
  );
}
