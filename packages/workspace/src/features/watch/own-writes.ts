// No system tells who changed a file, so a server's own writes are told from its author's by their timing.

export const CODE = /\.(?:[cm]?[jt]sx?|py|rb|php|go|rs|java|kt|cs|swift|jar|dll|exe)$/i;

/** A change this soon after a start, or as long after it as the last one, looks like the server's doing. */
const SOON_MS = { code: 1000, data: 3000 };
const SAME_DELAY_MS = 150;
/** How many such restarts in a row make a loop. People do save code in quick succession. */
const LOOP_LENGTH = { code: 8, data: 2 };

/** Files such as `run-1712.json` and `run-1713.json` count as one. */
const familyOf = (path: string): string => path.replaceAll(/[\da-f-]*\d[\da-f-]*/gi, '#');

export interface Moment {
  /** Milliseconds since the server last finished starting; 0 while it starts. */
  sinceStart: number;
  /** It is starting or answering a request. */
  busy: boolean;
  /** A command has called it since its start. An agent edits faster than a person, and a loop needs no command. */
  isCommanded?: boolean;
}

export class OwnWrites {
  readonly #muted = new Set<string>();
  readonly #streaks = new Map<string, { length: number; delay: number }>();
  /** The families that have changed since the last restart. */
  readonly #changed = new Set<string>();

  /** Whether this change is taken to be the server's own. */
  isOwn(path: string, { sinceStart, busy, isCommanded }: Moment): boolean {
    const kind = CODE.test(path) ? 'code' : 'data';
    const family = familyOf(path);
    if (this.#muted.has(family) || (busy && kind === 'data')) return true;
    if (this.#changed.has(family)) return false;
    const last = this.#streaks.get(family);
    const isSuspect =
      sinceStart < SOON_MS[kind] || (last && Math.abs(sinceStart - last.delay) < SAME_DELAY_MS);
    const length = isSuspect && !isCommanded ? (last?.length ?? 0) + 1 : 0;
    this.#streaks.set(family, { length, delay: sinceStart });
    (length > LOOP_LENGTH[kind] ? this.#muted : this.#changed).add(family);
    return this.#muted.has(family);
  }

  restarted(): void {
    this.#changed.clear();
  }
}
