import { targetText, TRANSPORT_LABELS } from '@inspector/display/target-text';
import type { Preview, PreviewEntry } from '@inspector/api/import';
import { valuesIn } from '@inspector/config/settings';
import type { ReactNode } from 'react';
import { useWorkspace } from '../../shared/api/workspace.ts';
import { Badge } from '../../shared/ui/labels.tsx';
import { TextInput } from '../../shared/ui/inputs.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { Remark } from '../../shared/ui/fields.tsx';

export interface Choice {
  isChosen: boolean;
  saveAs: string;
}

/** What the user has changed, by the server's name in its file. */
export type Choices = ReadonlyMap<string, Choice>;

export function choiceOf({ name, disabled, sameAs, saveAs }: PreviewEntry, choices: Choices): Choice {
  return choices.get(name) ?? { isChosen: !disabled && sameAs === undefined, saveAs };
}

interface EntryProps {
  entry: PreviewEntry;
  choice: Choice;
  onChange: (choice: Choice) => void;
}

function Entry({ entry, choice, onChange }: EntryProps): ReactNode {
  const { platform } = useWorkspace();
  const { config, requiredVariables, warnings, notes, disabled, sameAs } = entry;
  const asked = requiredVariables.filter((variable) => variable.default === undefined);
  const name = visibleLine(entry.name);
  const details =
    config.type === 'stdio'
      ? [
          ...(config.cwd ? [`in ${config.cwd}`] : []),
          ...Object.entries(config.env).map((pair) => pair.join('=')),
        ]
      : Object.entries(config.headers).map((pair) => pair.join(': '));
  for (const { setting, value } of valuesIn(config))
    if (setting.isCommand && typeof value === 'string') details.push(`${setting.label}: ${value}`);
  return (
    <li className="flex items-start gap-2.5 border-b px-4 py-2.5">
      <input
        type="checkbox"
        aria-label={name}
        checked={choice.isChosen}
        onChange={(event) => onChange({ ...choice, isChosen: event.target.checked })}
        className="mt-2"
      />
      <div className="flex min-w-0 flex-1 flex-col gap-1">
        <div className="flex flex-wrap items-center gap-1.5">
          <TextInput
            aria-label={`Name for ${name}`}
            value={choice.saveAs}
            onChange={(event) => onChange({ ...choice, saveAs: event.target.value })}
            className="w-48 font-medium"
          />
          <Badge>{TRANSPORT_LABELS[config.type]}</Badge>
          {disabled && <Badge>disabled in its file</Badge>}
          {sameAs !== undefined && <Badge tone="good">already saved as {visibleLine(sameAs)}</Badge>}
        </div>
        <div className="font-mono text-xs wrap-anywhere">
          <p>{visibleLine(targetText(config, platform))}</p>
          {details.map((line) => (
            <p key={line} className="text-muted">
              {visibleLine(line)}
            </p>
          ))}
        </div>
        {asked.length > 0 && (
          <Remark severity="info">{`Asks for ${asked.map((variable) => variable.name).join(', ')} before it connects.`}</Remark>
        )}
        {notes.length > 0 && <Remark severity="info">{notes.join(' ')}</Remark>}
        {warnings.map((warning) => (
          <Remark key={warning} severity="warning">
            {warning}
          </Remark>
        ))}
      </div>
    </li>
  );
}

interface PreviewProps {
  preview: Preview;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export function ImportPreview({ preview, choices, onChange }: PreviewProps): ReactNode {
  return (
    <ul aria-label="Preview">
      {preview.entries.map((entry) => (
        <Entry
          key={entry.name}
          entry={entry}
          choice={choiceOf(entry, choices)}
          onChange={(choice) => onChange(new Map(choices).set(entry.name, choice))}
        />
      ))}
      {preview.problems.map(({ name, message }, index) => (
        <li key={index} className="border-b px-4 py-2.5">
          <Remark severity="error">{name === undefined ? message : `${name}: ${message}`}</Remark>
        </li>
      ))}
    </ul>
  );
}
