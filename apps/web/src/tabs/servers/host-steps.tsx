// The parts of a dialog that gives a config to paste into a host.

import { CONFIG_HOSTS, hostLabel, hostsNamed } from '@inspector/hosts/ids';
import type { ReactNode } from 'react';
import { CopyButton } from '../../shared/ui/copy-button.tsx';
import { Select } from '../../shared/ui/inputs.tsx';
import { isText, useStored, writeStored } from '../../shared/ui/stored.ts';
import { visible } from '../../shared/ui/visible.ts';

const HOST_KEY = 'tap-host';

export function Step({
  label,
  text,
  children,
}: {
  label: string;
  text: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li>
      <div className="flex items-center justify-between gap-2">
        <p>{children}</p>
        <CopyButton label={`Copy the ${label.toLowerCase()}`} text={text} />
      </div>
      <pre
        role="group"
        aria-label={label}
        tabIndex={0}
        className="mt-1 max-h-72 overflow-y-auto rounded-md border bg-panel px-3 py-2 text-sm whitespace-pre-wrap wrap-anywhere"
      >
        {visible(text)}
      </pre>
    </li>
  );
}

export function useChosenHost(): (typeof CONFIG_HOSTS)[number] {
  const [host = 'claude-desktop'] = hostsNamed(useStored(HOST_KEY, isText) ?? '', CONFIG_HOSTS);
  return host;
}

export function HostSelect(): ReactNode {
  return (
    <Select
      aria-label="Host"
      value={useChosenHost()}
      onChange={(event) => writeStored(HOST_KEY, event.target.value)}
      className="w-52"
    >
      {CONFIG_HOSTS.map((each) => (
        <option key={each} value={each}>
          {hostLabel(each)}
        </option>
      ))}
    </Select>
  );
}
