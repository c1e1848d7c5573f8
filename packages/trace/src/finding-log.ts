import { finding, FINDINGS, isFindingId, type KnownFinding } from '@inspector/checks/findings/finding';
import { originOf } from '@inspector/errors/error';
import { Column } from '@inspector/events/column';
import type { Ledger } from '@inspector/events/ledger';
import { isOutput, type Row } from '@inspector/events/row';
import type { RowList, Rows } from '@inspector/events/row-list';
import { Subscribable } from '@inspector/events/subscribable';
import { WORKING_METHODS } from '@inspector/protocol/constants';
import type { Finding, Problem } from '@inspector/protocol/finding';
import { RANK } from '@inspector/protocol/severity';

const MAX_ROWS_LISTED = 20;
const MAX_FINDINGS_OF_ROW = 100;
/** Past this many groups, repeats are grouped by their rule alone. */
const MAX_GROUPS = 500;
/** Past this many repeats, the rows of output share one finding that quotes none of them. */
const MAX_QUOTED_REPEATS = 10_000;

interface Group {
  problem: Problem;
  /** The list that has only its first finding. The rows of a flood share it. */
  alone: number;
  /** The same for the finding that quotes nothing. */
  general?: number;
  /** The latest that no call of a tool, resource or prompt caused. */
  outside?: { finding: Finding; row: number };
}

/** The findings of a trace, by row and with repeats grouped. */
export class FindingLog extends Subscribable<[row: Row]> {
  readonly #groups = new Map<string, Group>();
  readonly #lists: (readonly Finding[])[] = [];
  /** Which of the lists each row has. */
  readonly #byRow = new Column();
  readonly #ledger: Ledger;
  readonly #rows: RowList;

  constructor(ledger: Ledger) {
    super();
    this.#ledger = ledger;
    this.#rows = ledger.newList();
  }

  /** Those that have a finding. */
  get rows(): Rows {
    return this.#rows;
  }

  get size(): number {
    return this.#groups.size;
  }

  /** `call` is the first row of the call that caused it, which then has it too. */
  add(row: Row, found: Finding, call: Row = row): void {
    const group = this.#groupOf(found);
    const { problem } = group;
    problem.count++;
    if (problem.rows.length < MAX_ROWS_LISTED && !problem.rows.includes(row.seq)) problem.rows.push(row.seq);
    if (!WORKING_METHODS.has(call.method ?? '')) group.outside = { finding: found, row: row.seq };
    this.#attach(row, found, group);
    if (call.seq !== row.seq) this.#attach(call, found, group);
  }

  #attach(row: Row, found: Finding, group: Group): void {
    const { problem, alone } = group;
    const earlier = this.of(row);
    if (earlier.length === 0 && isSame(problem, found)) this.#byRow.set(row.seq, alone);
    else if (
      earlier.length === 0 &&
      problem.count > MAX_QUOTED_REPEATS &&
      isOutput(row) &&
      isAlike(problem, found)
    )
      this.#byRow.set(row.seq, (group.general ??= this.#lists.push([inGeneral(found)]) - 1));
    else if (earlier.length < MAX_FINDINGS_OF_ROW && !earlier.some((other) => isSame(other, found)))
      this.#byRow.set(row.seq, this.#lists.push([...earlier, found]) - 1);
    // A row of output is a copy, which an earlier finding may not have reached.
    const { severity: worst = found.severity } = this.#ledger.rowOf(row.seq) ?? row;
    this.#ledger.mark(row, { severity: RANK[found.severity] > RANK[worst] ? found.severity : worst });
    this.#rows.add(row.seq);
    this.notify(row);
  }

  #groupOf(found: Finding): Group {
    let key = `${found.rule} ${found.where.replaceAll(/\[\d+\]/g, '[]')}`;
    if (!this.#groups.has(key) && this.#groups.size >= MAX_GROUPS) key = found.rule;
    let group = this.#groups.get(key);
    if (!group) {
      const { rule, severity, message, where, fix } = found;
      group = {
        problem: { rule, severity, message, where, fix, count: 0, rows: [] },
        alone: this.#lists.push([found]) - 1,
      };
      this.#groups.set(key, group);
    }
    return group;
  }

  of(row: Row): readonly Finding[] {
    const list = this.#byRow.get(row.seq);
    return (list === undefined ? undefined : this.#lists[list]) ?? [];
  }

  /** Those of the handshake, the lists and the time between calls, from the row `since` on. Repeats count once. */
  outsideCalls(since = 0): Finding[] {
    return [...this.#groups.values()].flatMap(({ outside }) =>
      outside && outside.row >= since ? outside.finding : [],
    );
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

const isAlike = (a: Finding, b: Finding): boolean =>
  a.where === b.where && a.severity === b.severity && a.fix === b.fix;

const inGeneral = (found: Finding): Finding =>
  isFindingId(found.rule) ? { ...found, message: FINDINGS[found.rule].means } : found;

export const internalError = (error: unknown): KnownFinding =>
  finding('internal-error', originOf(error), `${FINDINGS['internal-error'].means} ${String(error)}`);
