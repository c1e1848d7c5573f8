import leven from 'leven';

const MOST_LISTED = 10;

/** "Did you mean …?", if one of the candidates is close enough to be a typo. */
export function didYouMean(typed: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let tooFar = Math.max(2, Math.floor(typed.length / 4)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) >= tooFar) continue;
    const distance = leven(typed.toLowerCase(), candidate.toLowerCase());
    if (distance < Math.min(tooFar, typed.length) && candidate !== typed)
      [best, tooFar] = [candidate, distance];
  }
  return best === undefined ? undefined : `Did you mean '${best}'?`;
}

/** Short names such as --url and --uri are too alike to tell. */
const SHORTEST_FLAG = 4;
const LONG_FLAG = 8;

const lettersOf = (flag: string): string =>
  flag
    .normalize('NFKC')
    .replaceAll(/[\p{Pd}−ー_]/gu, '')
    .toLowerCase();
const sorted = (letters: string): string => letters.split('').toSorted().join('');

/**
 * The long flag of which this one is a typo. It is stricter than `didYouMean`, because the word may be another
 * program's flag: --port is no typo of --root.
 */
export function flagMeantBy(name: string, flags: Iterable<string>): string | undefined {
  const typed = lettersOf(name);
  let [meant, fewest]: [string | undefined, number] = [undefined, Infinity];
  for (const flag of flags) {
    const known = lettersOf(flag);
    if (!flag.startsWith('--') || known[0] !== typed[0]) continue;
    const edits = leven(typed, known, { maxDistance: 3 });
    const allowed = known.length >= LONG_FLAG || sorted(typed) === sorted(known) ? 2 : 1;
    if (edits <= (known.length < SHORTEST_FLAG ? 0 : allowed) && edits < fewest)
      [meant, fewest] = [flag, edits];
  }
  return meant;
}

export function listNames(names: readonly string[]): string {
  const more = names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : '';
  return names.slice(0, MOST_LISTED).join(', ') + more;
}
