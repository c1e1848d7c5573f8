import { targetText, TRANSPORT_LABELS } from '@inspector/display/target-text';
import type { RowDetail, RowWindow, ServerView } from '@inspector/api/views';
import type { TraceEvent } from '@inspector/events/events';
import { DEFAULT_CONNECT_TIMEOUT_MS, DEFAULT_REQUEST_TIMEOUT_MS } from '@inspector/protocol/limits';
import type { ServerConfig } from '@inspector/config/server';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, serverPath } from '../../shared/api/client.ts';
import { useWorkspace } from '../../shared/api/workspace.ts';
import { Chips, Facts, Section } from '../../shared/ui/fields.tsx';
import { oauthFacts } from '../../shared/settings/oauth-fields.tsx';

type Spawn = Extract<TraceEvent, { type: 'spawn' }>;
type Fact = [string, ReactNode];

const lines = (values: Record<string, string>, separator: string): string | undefined =>
  Object.entries(values)
    .map((pair) => pair.join(separator))
    .join('\n') || undefined;

const limit = (ms: number): string => (ms === 0 ? 'none' : `${ms / 1000} s`);

function reachFacts(config: ServerConfig, target: string): Fact[] {
  if (config.type === 'stdio') {
    return [
      ['Command', target],
      ['Working directory', config.cwd],
      ['Variables', lines(config.env, '=')],
      ['Environment', config.inheritEnv && "all of Inspector's"],
    ];
  }
  return [
    ['URL', target],
    ['Transport', TRANSPORT_LABELS[config.type] + (config.sseFallback ? ', or SSE if refused' : '')],
    ['Headers', lines(config.headers, ': ')],
    ['CA file', config.caFile],
    ['Certificate', config.insecure && 'not verified'],
    ['Client certificate', config.certFile],
    ['Key file', config.certKeyFile],
    ['Proxy', config.proxy || undefined],
    ...oauthFacts(config.oauth),
  ];
}

export function SettingsView({ config }: { config: ServerConfig }): ReactNode {
  const { platform } = useWorkspace();
  const extensions = Object.entries(config.advertisedExtensions ?? {});
  const undeclared = [
    ...(config.disabledCapabilities ?? []),
    ...extensions.flatMap(([id, isOn]) => (isOn ? [] : id)),
  ];
  const { connectionTimeout = DEFAULT_CONNECT_TIMEOUT_MS, requestTimeout = DEFAULT_REQUEST_TIMEOUT_MS } =
    config;
  return (
    <Section title="Settings">
      <Facts
        facts={[
          ...reachFacts(config, targetText(config, platform)),
          ['Timeouts', `connect ${limit(connectionTimeout)}, request ${limit(requestTimeout)}`],
          ['Protocol era', config.protocolEra],
          ['Protocol version', config.protocolVersion],
          ['Roots', config.roots?.map(({ uri }) => uri).join('\n') || undefined],
          ['_meta', config.metadata && JSON.stringify(config.metadata)],
          ['Not declared', undeclared.join(', ') || undefined],
          ['Log level', config.modernLogLevel],
          ['Lists', config.paginatedLists && 'one page at a time'],
          ['Changed lists', config.autoRefreshOnListChanged === false && 'refreshed by hand'],
        ]}
      />
    </Section>
  );
}

async function lastSpawn(id: string): Promise<Spawn | null> {
  const query = new URLSearchParams({
    view: 'console',
    filter: 'is:marker name:process*started',
    limit: '1',
  });
  const [row] = (await api<RowWindow>('GET', serverPath(id, `rows?${query}`))).rows;
  const detail = row && (await api<RowDetail>('GET', serverPath(id, `rows/${row.seq}`)));
  return detail?.events.find((event) => event.type === 'spawn') ?? null;
}

/** What the process was really given, from the trace. */
export function ProcessView({ server }: { server: ServerView }): ReactNode {
  const { id, status, generation, config } = server;
  const { data: spawn } = useQuery({
    queryKey: ['spawn', id, generation, status],
    queryFn: () => lastSpawn(id),
    enabled: config.type === 'stdio',
    // Two failed starts in a row look alike, so no answer is kept for later.
    gcTime: 0,
    placeholderData: (previous) => previous,
  });
  if (!spawn || config.type !== 'stdio') return null;
  return (
    <Section title="Process">
      <Facts
        facts={[
          [status.state === 'connected' ? 'Id' : 'Last id', String(spawn.pid)],
          ['Started in', spawn.cwd],
          [
            'Variables passed',
            <Chips key="names" label="Variables passed" words={spawn.envNames.toSorted()} />,
          ],
        ]}
      />
    </Section>
  );
}
