// Short labels for texts that may differ only far from their start.

/** About as many characters as a line of a menu shows. */
const WIDTH = 48;
const LEAD = 10;
const MAX_KEY_LENGTH = 24;
const MAX_PLACES = 3;

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** A little before a place: at the key of its JSON member, if that is near. */
function startFor(text: string, place: number): number {
  const from = Math.max(0, place - MAX_KEY_LENGTH);
  const key = text.slice(from, place).search(/"[^"]*"\s*:(?!.*"\s*:)/s);
  const start = key === -1 ? place - LEAD : from + key;
  return start <= LEAD ? 0 : start;
}

function excerpt(text: string, places: number[]): string {
  if (text.length <= WIDTH) return text;
  const whole = (at: number): number => ((text.codePointAt(at - 1) ?? 0) > 0xff_ff ? at - 1 : at);
  let [label, shown] = ['', 0];
  for (const [index, place] of places.entries()) {
    const start = whole(Math.max(shown, startFor(text, place)));
    const end = whole(place + (index === places.length - 1 ? WIDTH : LEAD / 2));
    label += (start > shown ? '…' : '') + text.slice(start, end);
    shown = end;
  }
  return shown < text.length ? `${label}…` : label;
}

/** Each text, cut down to the places where it parts from the others. */
export function distinguish(texts: readonly string[]): string[] {
  const sorted = [...new Set(texts)].toSorted();
  // In this order, two texts share the least of what the neighbours between them share.
  const shared = sorted.slice(1).map((text, index) => sharedStart(text, sorted[index] ?? ''));
  const labels = sorted.map((text, index): [string, string] => {
    const places = new Set<number>();
    for (const side of [shared.slice(0, index).toReversed(), shared.slice(index)]) {
      let least = Infinity;
      for (const length of side) places.add((least = Math.min(least, length)));
    }
    const last = [...places].toSorted((a, b) => a - b).slice(-MAX_PLACES);
    return [text, excerpt(text, last.length > 0 ? last : [0])];
  });
  const labelOf = new Map(labels);
  return texts.map((text) => labelOf.get(text) ?? '');
}
