// Finding a text in raw traffic, however a server's JSON library chose to write it.

export const inJsonString = (text: string): string => JSON.stringify(text).slice(1, -1);

/** For JSON text without white space: escapes all that is not printable ASCII. */
export const inAscii = (json: string): string =>
  json.replaceAll(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export function jsonSpellings(text: string): string[] {
  const escaped = inJsonString(text);
  // Python writes JSON in ASCII by default, and tools often return JSON inside a JSON string.
  const ascii = inAscii(escaped);
  return [
    ...new Set([
      text,
      escaped,
      ascii,
      escaped.replaceAll('/', '\\/'),
      inJsonString(escaped),
      inJsonString(ascii),
    ]),
  ];
}

/** Matches any of these texts literally, the longest first. */
export function anyOf(texts: Iterable<string>, flags: string): RegExp {
  const longestFirst = [...texts].toSorted((a, b) => b.length - a.length);
  return new RegExp(
    longestFirst.map((text) => text.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|'),
    flags,
  );
}
