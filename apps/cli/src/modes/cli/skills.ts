// The methods of the Skills extension, and `--verify`.

import type { SkillReport } from '@inspector/api/skills';
import { verificationError, verificationSummary } from '@inspector/display/skill-text';
import { entriesOf } from '@inspector/json/text';
import {
  getSkill,
  listSkills,
  readDirectory,
  requireDirectories,
  requireSkills,
} from '@inspector/workspace/features/skills/requests';
import type { Session } from '../../one-shot/session.ts';
import { printJson } from './output.ts';
import type { Answer, Request } from './request.ts';

async function verify({ server, reporter }: Session, request: Request): Promise<Answer> {
  const { method, params, lookupParams = '{}' } = request;
  const { verifySkills } = await import('@inspector/workspace/features/skills/verify');
  const { items, error } =
    method === 'skills/get' ? { items: [await getSkill(server, params)] } : await listSkills(server, params);
  const reports: SkillReport[] = [];
  for await (const { report } of verifySkills(server, items, entriesOf(lookupParams))) {
    reports.push(report);
    reporter.makeRoom();
    await printJson(JSON.stringify(server.trace.secrets.maskStrings(report)), true);
  }
  if (error) return { error };
  reporter.note(verificationSummary(reports));
  return { error: verificationError(reports, request.verification?.requiresDigests ?? false) };
}

/** `send` sends the request once, as it is. */
export function askSkills(session: Session, request: Request, send: () => Promise<Answer>): Promise<Answer> {
  const { server } = session;
  const { method, params } = request;
  const isDirectory = method === 'resources/directory/read';
  if (!request.verbatim) (isDirectory ? requireDirectories : requireSkills)(server);
  if (request.verification) return verify(session, request);
  if (method === 'skills/get') return send();
  return (isDirectory ? readDirectory : listSkills)(server, params);
}
