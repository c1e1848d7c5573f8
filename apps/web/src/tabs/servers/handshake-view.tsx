// What a server said of itself, cut from its exact text.

import { TRANSPORT_LABELS } from '@inspector/display/target-text';
import { entriesOf, isRecord, kindAt, parseJson, unquote } from '@inspector/json/text';
import { compactJson } from '@inspector/json/format';
import type { Handshake } from '@inspector/protocol/status';
import type { ReactNode } from 'react';
import { CopyButton } from '../../shared/ui/copy-button.tsx';
import { Icons } from '../../shared/viewers/icons.tsx';
import { visible } from '../../shared/ui/visible.ts';
import { Facts, Section } from '../../shared/ui/fields.tsx';

const LONGEST_VALUE = 600;
const LONGEST_INSTRUCTIONS = 50_000;
const MOST_MEMBERS = 100;

const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}… (${text.length.toLocaleString('en')} characters)` : text;

export function membersOf(json: string): [string, string][] {
  const all = kindAt(json) === 'object' ? entriesOf(json) : [['(not an object)', json] as const];
  const shown = all.slice(0, MOST_MEMBERS).map(([key, text]): [string, string] => {
    const value = kindAt(text) === 'string' ? unquote(text) : compactJson(text);
    return [clip(String(key), LONGEST_VALUE), clip(value, LONGEST_VALUE)];
  });
  return all.length > MOST_MEMBERS ? [...shown, ['…', `${all.length - MOST_MEMBERS} more`]] : shown;
}

function Quiet({ children }: { children: string }): ReactNode {
  return <p className="text-sm text-muted">{children}</p>;
}

export function HandshakeView({
  handshake,
  isCurrent,
}: {
  handshake: Handshake;
  isCurrent: boolean;
}): ReactNode {
  const { serverInfoJson, capabilitiesJson, instructions, protocolVersion, transport } = handshake;
  const identity = parseJson(serverInfoJson ?? '{}');
  const capabilities = membersOf(capabilitiesJson ?? '{}');
  return (
    <>
      <Section title="Identity">
        {!isCurrent && <Quiet>From the last connection.</Quiet>}
        {serverInfoJson === undefined && <Quiet>The server sent no serverInfo.</Quiet>}
        <div className="flex items-center gap-1.5 empty:hidden">
          <Icons icons={isRecord(identity) && identity.icons} />
        </div>
        <Facts
          facts={[
            ...membersOf(serverInfoJson ?? '{}'),
            ['protocol', protocolVersion],
            ['transport', TRANSPORT_LABELS[transport]],
          ]}
        />
      </Section>
      <Section title="Capabilities">
        {capabilities.length > 0 ? <Facts facts={capabilities} /> : <Quiet>The server declares none.</Quiet>}
      </Section>
      {instructions && (
        <Section title="Instructions">
          <div className="flex items-start gap-2">
            <div
              role="group"
              aria-label="Text of the instructions"
              tabIndex={0}
              className="max-h-64 max-w-200 min-w-0 flex-1 overflow-y-auto whitespace-pre-wrap wrap-anywhere"
            >
              {visible(clip(instructions, LONGEST_INSTRUCTIONS))}
            </div>
            <CopyButton label="Copy instructions" text={instructions} />
          </div>
        </Section>
      )}
    </>
  );
}
