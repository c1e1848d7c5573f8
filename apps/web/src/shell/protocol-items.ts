// The choice of protocol in the server's menu. It follows the settings, so it holds whether or not they connect.

import type { ServerView } from '@inspector/api/views';
import type { Settings } from '@inspector/config/server';
import { MODERN_VERSION } from '@inspector/protocol/constants';
import { act, changeSettings, isRunning } from '../shared/server/actions.ts';
import type { MenuItem } from '../shared/ui/menu-popup.tsx';
import { visibleLine } from '../shared/ui/visible.ts';

type Choice = Pick<Settings, 'protocolEra' | 'protocolVersion'>;

const USUAL: Choice[] = [{}, { protocolEra: 'legacy' }, { protocolEra: 'modern' }];
const ERA_LABELS = {
  legacy: 'Handshake (2025 and earlier)',
  modern: `Protocol ${MODERN_VERSION}`,
  auto: 'Detect the protocol, newest first',
};

function labelOf({ protocolEra, protocolVersion }: Choice): string {
  if (protocolVersion !== undefined) return `Protocol ${visibleLine(protocolVersion)}`;
  return protocolEra ? ERA_LABELS[protocolEra] : 'Detect the protocol';
}

/** By server, the choices that this menu has replaced. They stay on offer, since a version is typed in the settings. */
const replaced = new Map<string, Choice[]>();

export function protocolItems(server: ServerView): MenuItem[] {
  const { id, config } = server;
  const current: Choice = { protocolEra: config.protocolEra, protocolVersion: config.protocolVersion };
  const choices = new Map(
    [...USUAL, ...(replaced.get(id) ?? []), current].map((choice) => [labelOf(choice), choice]),
  );
  return [...choices].map(([label, { protocolEra, protocolVersion }]) => {
    const checked = label === labelOf(current);
    const onSelect = (): void => {
      if (checked) return;
      replaced.set(id, [...choices.values()]);
      changeSettings(server, { protocolEra, protocolVersion });
      if (!isRunning(server)) act(server, 'connect');
    };
    return { label, checked, onSelect };
  });
}
