import type { JsonPath } from '@inspector/json/text';
import * as z from 'zod';

export const findingSchema = z.object({
  rule: z.string(),
  severity: z.enum(['error', 'warning', 'info']),
  /** What happened. */
  message: z.string(),
  /** A JSON path, a stream or an address. */
  where: z.string(),
  fix: z.string(),
});
export type Finding = z.infer<typeof findingSchema>;
export type Severity = Finding['severity'];

/** Repeats of one finding. The texts are those of the first. */
export interface Problem extends Finding {
  count: number;
  /** The rows of the first repeats. */
  rows: number[];
}

/** A value against a JSON Schema. */
export interface Validation {
  /** A warning is for a `format` that the dialect does not assert: the value is valid, but some hosts refuse it. */
  violations: { path: JsonPath; message: string; isWarning?: true }[];
  /** Why the schema could not be applied. */
  unchecked?: string;
}
