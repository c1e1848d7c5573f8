import { withInvisibleShown } from '@inspector/checks/safety/hidden';
import { structuredPatch } from 'diff';

const CONTEXT = 2;
/** Past this, aligning takes long, and all lines are shown as replaced. */
const MAX_EDITS = 1000;

/** As in a unified diff. No changed line is left out or cut, since that is where something would be hidden. */
export function diffLines(diff: { before: string; after: string }): string[] {
  const [before, after] = [withInvisibleShown(diff.before), withInvisibleShown(diff.after)];
  const lines = (sign: string, text: string): string[] =>
    text === '' ? [] : text.split('\n').map((line) => `${sign} ${line}`);
  const options = { context: CONTEXT, maxEditLength: MAX_EDITS };
  const patch = before && after && structuredPatch('', '', `${before}\n`, `${after}\n`, '', '', options);
  if (!patch) return [...lines('-', before), ...lines('+', after)];
  return patch.hunks.flatMap((hunk, index) => [
    ...(index > 0 ? ['  …'] : []),
    ...hunk.lines.map((line) => `${line.charAt(0)} ${line.slice(1)}`),
  ]);
}
