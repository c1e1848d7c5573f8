import type { LoadPlan } from '@inspector/api/load';
import type { Request } from '../request.ts';
import type { FileStep } from './files.ts';
import type { Threshold } from './thresholds.ts';

/** Of the printed report, which `--load-baseline` reads back. */
export const REPORT_VERSION = 1;

/** All that the options and their files ask for. */
export interface LoadTest {
  plan: LoadPlan;
  request: Request;
  rows: string[] | undefined;
  scenario: FileStep[] | undefined;
  connections: number;
  churnCalls: number | undefined;
  thresholds: Threshold[];
  intervalMs: number | undefined;
  progressMs: number | undefined;
}
