import type { SkillView, VerifiedSkill } from '@inspector/api/skills';
import { readSkillEntry } from '@inspector/checks/skill-entry';
import { replyError } from '@inspector/client/failures';
import { parseJson } from '@inspector/json/text';
import { skillRoot } from '@inspector/protocol/extensions';
import * as z from 'zod';
import { serverOperation } from '../../operation.ts';
import type { Server } from '../../server.ts';
import {
  getSkill,
  listSkills,
  requireDirectories,
  requireSkills,
  walkDirectory,
  withUri,
} from './requests.ts';

const uri = z.string().min(1);

function viewOf(text: string): SkillView {
  const { frontmatter, findings, ...entry } = readSkillEntry(parseJson(text));
  const description = typeof frontmatter.description === 'string' ? frontmatter.description : '';
  return { ...entry, description, text, findings };
}

/** The entry of one skill, listed or not, or else those of the list. */
async function entriesOf(
  server: Server,
  only: string | undefined,
): Promise<{ entries: string[]; problem?: string }> {
  await server.connected();
  requireSkills(server);
  if (only !== undefined) return { entries: [await getSkill(server, withUri([], only))] };
  const { items, resultJson, error } = await listSkills(server);
  if (error && resultJson === undefined) throw error;
  return { entries: items, problem: error?.message };
}

export const skillOperations = {
  /** `problem` says why the skills are not all. */
  'skills.list': serverOperation({
    input: z.object({ uri: uri.optional() }),
    async run(server, input) {
      const { entries, problem } = await entriesOf(server, input.uri);
      return { skills: entries.map(viewOf), problem };
    },
  }),

  /** Everything in a skill's directory, as the server has it now. */
  'skills.browse': serverOperation({
    input: z.object({ uri }),
    async run(server, input) {
      await server.connected();
      requireDirectories(server);
      const { entries, error } = await walkDirectory(server, skillRoot(input.uri));
      return { entries, problem: error?.message };
    },
  }),

  /** The whole response. */
  'skills.read': serverOperation({
    input: z.object({ uri }),
    async run(server, input) {
      await server.connected();
      const { seq, reply } = server.call('resources/read', JSON.stringify({ uri: input.uri }));
      const answer = await reply;
      if (!('result' in answer)) throw replyError(answer, server.status);
      return { row: seq, text: answer.text };
    },
  }),

  /** Asks for the entries again, since old ones would make a changed file look wrong. */
  'skills.verify': serverOperation({
    input: z.object({ uri: uri.optional() }),
    async run(server, input, { signal }) {
      const { entries, problem } = await entriesOf(server, input.uri);
      const skills: VerifiedSkill[] = [];
      for await (const skill of (await import('./verify.ts')).verifySkills(server, entries)) {
        skills.push(skill);
        if (signal?.aborted) break;
      }
      return { skills, problem };
    },
  }),
};
