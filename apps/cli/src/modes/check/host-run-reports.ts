// The runs of real hosts, in the formats that programs read.

import type { Report } from '@inspector/api/checks';
import type { HostRun, ToolText } from '@inspector/api/host-runs';
import { callLines, hostTitle, overviewLines, toolLines } from '@inspector/display/host-run-text';
import { RawJson, stringifyWithRaw } from '@inspector/json/raw';
import type { JunitCase, JunitSuite } from '../../one-shot/junit.ts';

const valueOf = (text: string | undefined): unknown => (text === undefined ? undefined : new RawJson(text));
const toolJson = (tool: ToolText): unknown => ({ ...tool, inputSchema: valueOf(tool.inputSchema) });

function runJson({ host, version, tools, tokens, call, findings: _findings, ...run }: HostRun): unknown {
  return {
    host,
    version: version ?? null,
    ...run,
    estimatedTokens: tokens,
    tools: tools.map(
      ({ name, status, sent, changes, reason, isAppOnly, isUnlisted, tokens: estimatedTokens }) => ({
        name,
        status,
        sent: sent ? toolJson(sent) : null,
        changes,
        reason,
        isAppOnly,
        isUnlisted,
        estimatedTokens,
      }),
    ),
    call: call && {
      ...call,
      arguments: valueOf(call.arguments),
      received: valueOf(call.received),
      answered: valueOf(call.answered),
    },
  };
}

export const hostRunsJson = ({ hostRuns }: Report): unknown => hostRuns?.map(runJson);

/** The server's suite fails for the findings, as `--fail-on` and the ignores say. These show what was sent. */
export function hostRunSuites({ server, hostRuns = [] }: Report): JunitSuite[] {
  return hostRuns.map((run) => {
    const { state, message = '', tools, call } = run;
    const output = overviewLines(run).join('\n');
    const cases: JunitCase[] = [
      {
        name: 'host',
        output,
        skipped: state === 'done' ? undefined : message,
      },
      ...tools.map((tool) => ({
        name: `tools ${tool.name}`,
        skipped: tool.sent ? undefined : 'It was dropped.',
        output: [...toolLines(tool), ...(tool.sent ? [stringifyWithRaw(toolJson(tool.sent))] : [])].join(
          '\n',
        ),
      })),
      ...(call
        ? [{ name: `call ${call.tool}`, skipped: call.failure, output: callLines(call).join('\n') }]
        : []),
    ];
    return { name: `${server} in ${hostTitle(run)}`, cases };
  });
}
