// What a run of a host adds to a check.

import type { HostChange, HostRun, HostRunFinding } from '@inspector/api/host-runs';
import { finding, type KnownFinding } from '@inspector/checks/findings/finding';
import { hostTitle } from '@inspector/display/host-run-text';

/** The run lists all of them. */
const MOST_LOSSES = 5;
const NAME_FIX = 'Use only ASCII letters, digits and underscores, and put the display name in title.';

function lossesIn(changes: HostChange[]): string | undefined {
  const losses = changes.filter(({ isLoss }) => isLoss).map(({ means }) => means);
  const more = losses.length > MOST_LOSSES ? [`And ${losses.length - MOST_LOSSES} more.`] : [];
  return losses.length > 0 ? [...losses.slice(0, MOST_LOSSES), ...more].join(' ') : undefined;
}

export function findingsOfRun(run: HostRun): HostRunFinding[] {
  const { host, state, message, hint, instructions, call } = run;
  const label = hostTitle(run);
  const findings: HostRunFinding[] = [];
  const add = (found: KnownFinding, tool?: string): void =>
    void findings.push({
      ...found,
      ...(tool !== undefined && { kind: 'tools', name: tool }),
      verdicts: [{ host, severity: found.severity, effect: '' }],
    });

  if (state === 'running') return [];
  if (state === 'unconnected') {
    const found = finding('host-not-connected', host, message, hint === undefined ? {} : { fix: hint });
    return [{ ...found, verdicts: [{ host, severity: 'error', effect: '', whole: true }] }];
  }
  // It has no verdict, since it says nothing of what the host does.
  if (state !== 'done')
    return [{ ...finding('host-not-run', host, message, { fix: hint ?? '' }), verdicts: [] }];

  for (const { name, status, reason, isAppOnly, isUnlisted, changes } of run.tools) {
    const losses = lossesIn(changes);
    if (isUnlisted && !isAppOnly)
      add(
        finding('host-tool-unlisted', host, `The server does not list the tool "${name}" to ${label}.`),
        name,
      );
    else if (status === 'dropped' && !isAppOnly)
      add(
        finding(
          'host-tool-dropped',
          host,
          `${label} drops the tool "${name}"${reason ? `: ${reason}` : ''}.`,
        ),
        name,
      );
    else if (losses)
      add(
        finding(
          'host-meaning-lost',
          host,
          `${label} changes the tool "${name}". ${losses}`,
          changes.some(({ where, isLoss }) => isLoss && where === 'name') ? { fix: NAME_FIX } : {},
        ),
        name,
      );
  }
  if (run.lateStart !== undefined) add(finding('host-start-late', host, `In ${label}: ${run.lateStart}`));
  if (instructions && instructions.status !== 'kept') {
    const severity = instructions.status === 'cut' ? 'warning' : 'info';
    add(finding('host-instructions-lost', host, `In ${label}: ${instructions.means}`, { severity }));
  }
  const losses = call && lossesIn(call.changes);
  if (call?.failure !== undefined)
    add(finding('host-call-failed', host, `The call of "${call.tool}" failed. ${call.failure}`), call.tool);
  else if (call && losses)
    add(
      finding('host-result-lost', host, `${label} changes the call of "${call.tool}". ${losses}`),
      call.tool,
    );
  return findings;
}
