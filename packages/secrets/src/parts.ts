// What is left of a secret that another program has cut in two.

/** Less may be chance, and is of little use to anybody. */
export const SHORTEST_PART = 10;

function maskStarts(text: string, secret: string, mask: string): string {
  const head = secret.slice(0, SHORTEST_PART);
  let [masked, kept] = ['', 0];
  for (let at = text.indexOf(head); at >= 0; at = text.indexOf(head, kept)) {
    masked += text.slice(kept, at) + mask;
    for (kept = at; kept - at < secret.length && text[kept] === secret[kept - at];) kept++;
  }
  return masked + text.slice(kept);
}

const reversed = (text: string): string => text.split('').toReversed().join('');

export function maskParts(text: string, secret: string, mask: string): string {
  const masked = maskStarts(text, secret, mask);
  return masked.includes(secret.slice(-SHORTEST_PART))
    ? reversed(maskStarts(reversed(masked), reversed(secret), reversed(mask)))
    : masked;
}
