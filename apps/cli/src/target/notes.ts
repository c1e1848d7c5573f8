import type { ServerEntry } from '@inspector/store/entry';
import { environmentNotes } from '@inspector/transport/stdio/environment';
import type { Flags } from '../arguments/flags.ts';
import { printError } from '../terminal.ts';

/** Lines that say how a host's rules change the way a server starts. */
export const notesOn = ({ notes = [], config }: Pick<ServerEntry, 'notes' | 'config'>): string[] =>
  [...notes, ...environmentNotes(config)].map((note) => `note: ${note}`);

export function printNotes(flags: Flags, entry: ServerEntry): void {
  if (!flags.has('--quiet')) for (const note of notesOn(entry)) printError(note);
}
