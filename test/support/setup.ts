// Runs before each file.

import { afterAll, test, vi } from 'vitest';
import { endWorker } from './lifetime.ts';

afterAll(() => void vi.unstubAllEnvs());

// Only a fixture is told when its worker ends.
test
  // oxlint-disable-next-line no-empty-pattern -- Vitest reads the fixtures that are needed from this pattern.
  .extend('worker', { scope: 'worker' }, ({}, { onCleanup }) => onCleanup(endWorker))
  .beforeAll(({ worker }) => worker);
