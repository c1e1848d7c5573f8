import type { ServerEntry } from '@inspector/store/entry';
import { environmentNotes } from '@inspector/transport/stdio/environment';

/** Lines that say how a host's rules change the way a server starts. */
export const notesOn = ({ notes = [], config }: Pick<ServerEntry, 'notes' | 'config'>): string[] =>
  [...notes, ...environmentNotes(config)].map((note) => `note: ${note}`);
