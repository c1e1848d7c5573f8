import type { Report } from '@inspector/api/checks';
export const hostRunsJson = ({ hostRuns }: Report): unknown => hostRuns;
export const hostRunSuites = (_: Report): [] => [];
