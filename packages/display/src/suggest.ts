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

export function listNames(names: readonly string[]): string {
  const more = names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : '';
  return names.slice(0, MOST_LISTED).join(', ') + more;
}
