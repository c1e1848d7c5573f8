// A three-way merge of the user's edits and a file that changed under them.

import { diff3Merge, diffIndices } from 'node-diff3';

/** Both have every change that conflicts with nothing, so they are equal unless there is a conflict. */
export interface Merged {
  mine: string;
  theirs: string;
}

interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

const linesOf = (text: string): string[] => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));
const firstLine = ({ lines }: Hunk): string => lines.find((line) => line.trim() !== '') ?? '';
const indentOf = (hunk: Hunk): number => firstLine(hunk).search(/\S|$/);

function hunksOf(base: string[], changed: string[]): Hunk[] {
  return diffIndices(base, changed).map(({ buffer1: [start, length], buffer2Content: lines }) => ({
    start,
    end: start + length,
    lines,
  }));
}

/** An addition to an item that the other side has removed would become part of the item above. */
function continuesRemoved(base: string[], removal: Hunk, next: Hunk): boolean {
  const removed = base.slice(removal.start, removal.end);
  if (removal.lines.length > 0 || next.start !== removal.end || next.lines.length === 0) return false;
  return removed.some((line) => /^\s*- /.test(line) && line.search(/\S/) < indentOf(next));
}

/** diff3 also reports changes that only touch: neighbouring lines, and two additions at the end of the file. */
function applyBoth(mine: string[], base: string[], theirs: string[]): string[] | undefined {
  // Of two additions in one place the deeper comes first, since it continues the item above.
  const hunks = [...hunksOf(base, mine), ...hunksOf(base, theirs)].toSorted(
    (a, b) => a.start - b.start || a.end - b.end || indentOf(b) - indentOf(a),
  );
  const parts: string[][] = [];
  let last: Hunk | undefined;
  for (const hunk of hunks) {
    if (JSON.stringify(hunk) === JSON.stringify(last)) continue;
    const isSameAddition = last?.start === hunk.end && firstLine(last) === firstLine(hunk);
    if (last && (hunk.start < last.end || isSameAddition || continuesRemoved(base, last, hunk)))
      return undefined;
    parts.push(base.slice(last?.end ?? 0, hunk.start), hunk.lines);
    last = hunk;
  }
  return [...parts, base.slice(last?.end)].flat();
}

export function merge(mine: string, base: string, theirs: string): Merged {
  if (theirs === base || theirs === mine) return { mine, theirs: mine };
  if (mine === base) return { mine: theirs, theirs };
  // Two whole files, one after the other, are no file.
  if (base === '') return { mine, theirs };
  const regions = diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs)).map(({ ok, conflict }) => {
    if (!conflict) return { mine: ok, theirs: ok };
    const both = applyBoth(conflict.a, conflict.o, conflict.b);
    return { mine: both ?? conflict.a, theirs: both ?? conflict.b };
  });
  const textOf = (side: keyof Merged): string =>
    regions
      .flatMap((region) => region[side])
      .map((line) => `${line}\n`)
      .join('');
  return { mine: textOf('mine'), theirs: textOf('theirs') };
}
