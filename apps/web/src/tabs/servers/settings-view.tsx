import type { ServerView } from '@inspector/api/views';
import { isStartedByUs, type ServerConfig } from '@inspector/config/server';
import { settingsFor, valueOf, valuesIn, withSettings, wordsOf } from '@inspector/config/settings';
import { targetText, TRANSPORT_LABELS } from '@inspector/display/target-text';
import type { TraceEvent } from '@inspector/events/events';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '../../shared/api/client.ts';
import { useWorkspace } from '../../shared/api/workspace.ts';
import { Chips, Facts, Section } from '../../shared/ui/fields.tsx';

type Spawn = Extract<TraceEvent, { type: 'spawn' }>;
type Fact = [string, ReactNode];

function targetFacts(config: ServerConfig, target: string): Fact[] {
  if (config.type === 'stdio') return [['Command', target]];
  return [
    ['URL', target],
    ['Transport', TRANSPORT_LABELS[config.type] + (config.sseFallback ? ', or SSE if that is refused' : '')],
  ];
}

function factOf(given: ReturnType<typeof valuesIn>[number]): Fact {
  const { setting, kind, value } = given;
  const words = wordsOf(given);
  if (words.length === 0) return [setting.label, undefined];
  if (kind === 'milliseconds') return [setting.label, value === 0 ? 'none' : `${value / 1000} s`];
  if (kind === 'switch') return [setting.label, value ? 'yes' : 'no'];
  return [
    setting.label,
    words.map((word) => (kind === 'names' && setting.choices ? `${word} is off` : word)).join('\n'),
  ];
}

export function SettingsView({ config }: { config: ServerConfig }): ReactNode {
  const { platform } = useWorkspace();
  const inForce = withSettings(
    config,
    settingsFor(config.type),
    (setting) => valueOf(config, setting) ?? setting.default,
  );
  return (
    <Section title="Settings">
      <Facts
        facts={[...targetFacts(config, targetText(config, platform)), ...valuesIn(inForce).map(factOf)]}
      />
    </Section>
  );
}

async function lastSpawn(id: string): Promise<Spawn | null> {
  const filter = 'is:marker name:process*started';
  const [row] = (await call('trace.rows', { server: id, view: 'console', filter, limit: 1 })).rows;
  const detail = row && (await call('trace.row', { server: id, seq: row.seq }));
  return detail?.events.find((event) => event.type === 'spawn') ?? null;
}

/** What the process was really given, from the trace. */
export function ProcessView({ server }: { server: ServerView }): ReactNode {
  const { id, status, generation, config } = server;
  const { data: spawn } = useQuery({
    queryKey: ['spawn', id, generation, status],
    queryFn: () => lastSpawn(id),
    enabled: isStartedByUs(config),
    // Two failed starts in a row look alike, so no answer is kept for later.
    gcTime: 0,
    placeholderData: (previous) => previous,
  });
  if (!spawn || !isStartedByUs(config)) return null;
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
