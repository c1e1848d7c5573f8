// A mask names the secret that it hides, so that a reader knows which one it was and a replay can put it back.

export const MASK = /\[masked:([\w.-]+)\]/g;

export const maskFor = (label: string): string => `[masked:${label}]`;

export const labelIn = (mask: string): string => mask.slice('[masked:'.length, -1);

export const labelFor = (name: string): string =>
  name
    .slice(0, 100)
    .replaceAll(/[^\w.-]/g, '_')
    .replace(/^-+|^_+$/, '') || 'secret';

export function firstMask(text: string): string | undefined {
  return text.match(MASK)?.[0];
}

/** What is masked in a text, without the numbers and endings that tell apart the masks of one name. */
export function maskedNames(text: string): string[] {
  const labels = Array.from(text.matchAll(MASK), ([mask]) => labelIn(mask));
  return [...new Set(labels.map((label) => label.replace(/(?:\.(?:\d+|part|encoded|decoded))+$/, '')))];
}
