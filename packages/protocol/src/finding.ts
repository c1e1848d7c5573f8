import type { JsonPath } from '@inspector/json/text';

export type Severity = 'error' | 'warning' | 'info';

export interface Finding {
  rule: string;
  severity: Severity;
  /** What happened. */
  message: string;
  /** A JSON path, a stream or an address. */
  where: string;
  /** How to fix it. */
  fix: string;
}

/** Repeats of one finding. The texts are those of the first. */
export interface Problem extends Finding {
  count: number;
  /** The rows of the first repeats. */
  rows: number[];
}

/** A value against a JSON Schema. */
export interface Validation {
  violations: { path: JsonPath; message: string }[];
  /** Why the schema could not be applied. */
  unchecked?: string;
}
