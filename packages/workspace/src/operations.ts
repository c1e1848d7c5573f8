// The API. The backend mounts this table, and the page's client takes its types from it.

import { appOperations } from './features/apps/operations.ts';
import { authOperations } from './features/auth/operations.ts';
import { callOperations } from './features/calls/operations.ts';
import { chatOperations } from './features/chat/operations.ts';
import { checkOperations } from './features/checks/operations.ts';
import { conformanceOperations } from './features/conformance/operations.ts';
import { evalOperations } from './features/evals/operations.ts';
import { eventOperations } from './features/events/operations.ts';
import { exportOperations } from './features/exports/operations.ts';
import { hostRunOperations } from './features/hosts/operations.ts';
import { importOperations } from './features/import/operations.ts';
import { inputOperations } from './features/inputs/operations.ts';
import { listOperations } from './features/lists/operations.ts';
import { loadOperations } from './features/load/operations.ts';
import { recordingOperations } from './features/recordings/operations.ts';
import { serverOperations } from './features/servers/operations.ts';
import { skillOperations } from './features/skills/operations.ts';
import { testOperations } from './features/tests/operations.ts';
import { traceOperations } from './features/trace/operations.ts';

export const OPERATIONS = {
  ...appOperations,
  ...authOperations,
  ...callOperations,
  ...chatOperations,
  ...checkOperations,
  ...conformanceOperations,
  ...evalOperations,
  ...eventOperations,
  ...exportOperations,
  ...hostRunOperations,
  ...importOperations,
  ...inputOperations,
  ...listOperations,
  ...loadOperations,
  ...recordingOperations,
  ...serverOperations,
  ...skillOperations,
  ...testOperations,
  ...traceOperations,
};

export type OperationName = keyof typeof OPERATIONS;
export type InputOf<Name extends OperationName> = Parameters<(typeof OPERATIONS)[Name]>[0];
export type OutputOf<Name extends OperationName> = Awaited<ReturnType<(typeof OPERATIONS)[Name]>>;
