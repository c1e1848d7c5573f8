import { SEVERITY_LABELS } from '@inspector/protocol/severity';
import { findingBlocks } from '../blocks.ts';
import type { State } from '../state.ts';
import { SEVERITY_TONES } from '../text/line.ts';
import { entriesOf, type MonitorTab } from './tab.ts';

export const problemsTab = (state: State): MonitorTab => ({
  label: 'Problems',
  count: () => state.view?.trace.problems ?? 0,
  warns: true,
  entries: () =>
    entriesOf(state.server?.trace.findings.problems() ?? [], (problem) => ({
      line: () => [
        [SEVERITY_LABELS[problem.severity], SEVERITY_TONES[problem.severity]],
        problem.count > 1 ? ` ×${problem.count} ` : ' ',
        problem.message,
      ],
      details: () => findingBlocks([problem]),
    })),
});
