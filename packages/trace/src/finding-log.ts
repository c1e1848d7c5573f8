import { finding, FINDINGS, type KnownFinding } from '@inspector/checks/findings/finding';
import { originOf } from '@inspector/errors/error';
import type { Row } from '@inspector/events/row';
import { Subscribable } from '@inspector/events/subscribable';
import type { Finding, Problem, Severity } from '@inspector/protocol/finding';

const RANK: Record<Severity, number> = { info: 0, warning: 1, error: 2 };
const MAX_ROWS_LISTED = 20;
const MAX_FINDINGS_OF_ROW = 100;
/** Past this many groups, repeats are grouped by their rule alone. */
const MAX_GROUPS = 500;

interface Group {
  problem: Problem;
  /** Shared by the rows of a flood, so that each costs no list of its own. */
  alone: readonly Finding[];
}

/** The findings of a trace, by row and with repeats grouped. */
export class FindingLog extends Subscribable<[row: Row]> {
  readonly #groups = new Map<string, Group>();
  readonly #byRow = new Map<Row, readonly Finding[]>();

  get size(): number {
    return this.#groups.size;
  }

  add(row: Row, found: Finding): void {
    const { problem, alone } = this.#groupOf(found);
    problem.count++;
    if (problem.rows.length < MAX_ROWS_LISTED && !problem.rows.includes(row.seq)) problem.rows.push(row.seq);

    const earlier = this.#byRow.get(row);
    if (!earlier) this.#byRow.set(row, isSame(problem, found) ? alone : [found]);
    else if (earlier.length < MAX_FINDINGS_OF_ROW && !earlier.some((other) => isSame(other, found))) {
      this.#byRow.set(row, [...earlier, found]);
    }
    if (row.severity === undefined || RANK[found.severity] > RANK[row.severity])
      row.severity = found.severity;
    this.notify(row);
  }

  #groupOf(found: Finding): Group {
    let key = `${found.rule} ${found.where.replaceAll(/\[\d+\]/g, '[]')}`;
    if (!this.#groups.has(key) && this.#groups.size >= MAX_GROUPS) key = found.rule;
    let group = this.#groups.get(key);
    if (!group) {
      const { rule, severity, message, where, fix } = found;
      group = { problem: { rule, severity, message, where, fix, count: 0, rows: [] }, alone: [found] };
      this.#groups.set(key, group);
    }
    return group;
  }

  of(row: Row): readonly Finding[] {
    return this.#byRow.get(row) ?? [];
  }

  /** The worst first, and otherwise in the order in which they were found. */
  problems(): Problem[] {
    return Array.from(this.#groups.values(), ({ problem }) => problem).toSorted(
      (a, b) => RANK[b.severity] - RANK[a.severity],
    );
  }
}

function isSame(a: Finding, b: Finding): boolean {
  return a.message === b.message && a.where === b.where;
}

export const internalError = (error: unknown): KnownFinding =>
  finding('internal-error', originOf(error), `${FINDINGS['internal-error'].means} ${String(error)}`);
