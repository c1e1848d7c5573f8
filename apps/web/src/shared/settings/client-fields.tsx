import { APPS_EXTENSION } from '@inspector/protocol/apps';
import { CAPABILITIES } from '@inspector/config/capabilities';
import { TASKS_EXTENSION } from '@inspector/protocol/task';
import { useState, type ReactNode } from 'react';
import type { Draft } from './draft.ts';
import { Checkbox, Field, GrowingInput } from '../ui/fields.tsx';

const EXTENSIONS = [
  [APPS_EXTENSION, 'Apps extension'],
  [TASKS_EXTENSION, 'Tasks extension'],
] as const;

interface ClientFieldsProps {
  draft: Draft;
  change: (patch: Partial<Draft>) => void;
}

/** What Inspector says of itself to this server. Folded away unless the server has one of these settings. */
export function ClientFields({ draft, change }: ClientFieldsProps): ReactNode {
  const { metadata, disabledCapabilities: disabled, advertisedExtensions: extensions } = draft;
  const [isOpenAtFirst] = useState(
    metadata !== '' || draft.traceparent || disabled.length > 0 || Object.values(extensions).includes(false),
  );
  return (
    <details open={isOpenAtFirst}>
      <summary className="w-fit cursor-pointer text-sm font-medium">Capabilities and _meta</summary>
      <fieldset className="my-2 flex flex-wrap gap-x-4 gap-y-1 text-sm">
        <legend className="mb-1 text-muted">Switch one off to see what a lesser host sees.</legend>
        {CAPABILITIES.map((name) => {
          const isParentOff = disabled.some((off) => name.startsWith(`${off}.`));
          return (
            <Checkbox
              key={name}
              disabled={isParentOff}
              checked={!isParentOff && !disabled.includes(name)}
              onChange={(isOn) =>
                change({
                  disabledCapabilities: isOn ? disabled.filter((off) => off !== name) : [...disabled, name],
                })
              }
            >
              {name}
            </Checkbox>
          );
        })}
        {EXTENSIONS.map(([id, label]) => (
          <Checkbox
            key={id}
            checked={extensions[id] !== false}
            onChange={(isOn) => change({ advertisedExtensions: { ...extensions, [id]: isOn } })}
          >
            {label}
          </Checkbox>
        ))}
      </fieldset>
      <Field label="_meta of every request">
        {(id) => (
          <GrowingInput
            id={id}
            placeholder='{"key": "any JSON"}'
            value={metadata}
            onChange={({ target }) => change({ metadata: target.value })}
          />
        )}
      </Field>
      <Checkbox
        checked={draft.traceparent}
        onChange={(traceparent) => change({ traceparent })}
        className="mt-2 text-sm"
      >
        Add a W3C traceparent to it
      </Checkbox>
    </details>
  );
}
