export type Severity = 'error' | 'warning' | 'info';

export interface Finding {
  rule: string;
  severity: Severity;
  /** What happened. */
  message: string;
  /** A JSON path, a stream or an address. */
  where: string;
  /** How to mend it. */
  fix: string;
}

/** Repeats of one finding. The texts are those of the first. */
export interface Problem extends Finding {
  count: number;
  /** The rows of the first repeats. */
  rows: number[];
}
