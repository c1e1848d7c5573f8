// The form's fields: one control for each kind of setting, and one section for each group.

import { GROUPS } from '@inspector/config/setting';
import { type Setting, settingsFor } from '@inspector/config/settings';
import { TRANSPORT_LABELS } from '@inspector/display/target-text';
import { type ReactNode, useState } from 'react';
import { useSelection } from '../navigation/selection.ts';
import { RedirectUri } from '../server/sign-in.tsx';
import { Checkbox, Field, GrowingInput, Remark } from '../ui/fields.tsx';
import { Select, TextInput } from '../ui/inputs.tsx';
import type { Draft, Pair } from './draft.ts';
import { PairEditor } from './pair-editor.tsx';

interface Editing {
  draft: Draft;
  change: (patch: Partial<Draft>) => void;
}

interface Control<Value> {
  setting: Pick<Setting, 'kind' | 'label'> & Partial<Setting>;
  value: Value;
  onChange: (value: Value) => void;
}

function Text({ setting, value, onChange }: Control<string>): ReactNode {
  const { kind, label, help, whenUnset = help, default: usual, secret } = setting;
  const isDuration = kind === 'milliseconds';
  return (
    <Field label={isDuration ? `${label} (s)` : label}>
      {(id) => (
        <TextInput
          mono
          id={id}
          // A mask or a variable is readable, so that the user sees what is there.
          type={secret === 'always' && !/^\[masked:|^\$\{/.test(value) ? 'password' : 'text'}
          title={help}
          placeholder={isDuration && usual ? `Default ${Number(usual) / 1000}; 0 for none` : whenUnset}
          value={value}
          onChange={(event) => onChange(event.target.value)}
          className="text-ellipsis placeholder:font-sans"
        />
      )}
    </Field>
  );
}

function Choice({ setting, value, onChange }: Control<string>): ReactNode {
  const { label, help, choices = {}, whenUnset = 'Not set' } = setting;
  const offered = Object.entries(choices).filter(([, text]) => text !== whenUnset);
  // A value from a file may be one that is not offered.
  const options = new Map([['', whenUnset], ...offered]);
  if (!options.has(value)) options.set(value, value);
  return (
    <Field label={label}>
      {(id) => (
        <Select id={id} title={help} value={value} onChange={(event) => onChange(event.target.value)}>
          {Array.from(options, ([each, text]) => (
            <option key={each} value={each}>
              {text}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}

function Switch({ setting, value, onChange }: Control<string>): ReactNode {
  const { label, help, warning, default: usual = false } = setting;
  const checked = (value || String(usual)) === 'true';
  return (
    <div title={help} className="col-span-2 -my-0.5 flex flex-col gap-1 text-sm">
      <Checkbox checked={checked} onChange={(isOn) => onChange(isOn === usual ? '' : String(isOn))}>
        {label}
      </Checkbox>
      {checked && warning && <Remark severity="warning">{warning}</Remark>}
    </div>
  );
}

/** Each is on unless the setting switches it off. A name also switches off those that begin with it. */
function Switches({ setting: { kind, label, choices = {} }, value, onChange }: Control<Pair[]>): ReactNode {
  const off = value.flatMap(([name, isOn]) => (isOn === 'true' ? [] : name));
  const toggle = (name: string, isOn: boolean): void => {
    const others = value.filter(([each]) => each !== name);
    onChange(isOn && kind === 'names' ? others : [...others, [name, String(isOn)]]);
  };
  return (
    <fieldset className="col-span-2 flex flex-wrap gap-x-4 gap-y-1 text-sm">
      <legend className="mb-1 font-medium">
        {label} <span className="font-normal text-muted">Switch one off to test a host that lacks it.</span>
      </legend>
      {Object.entries(choices).map(([name, text]) => {
        const isParentOff = off.some((each) => name.startsWith(`${each}.`));
        return (
          <Checkbox
            key={name}
            disabled={isParentOff}
            checked={!isParentOff && !off.includes(name)}
            onChange={(isOn) => toggle(name, isOn)}
          >
            {text}
          </Checkbox>
        );
      })}
    </fieldset>
  );
}

function Json({ setting, value, onChange }: Control<string>): ReactNode {
  return (
    <div className="col-span-2">
      <Field label={setting.label}>
        {(id) => (
          <GrowingInput
            id={id}
            placeholder='{"key": "any JSON"}'
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
        )}
      </Field>
    </div>
  );
}

function SettingField({
  setting,
  draft: { texts, pairs },
  change,
}: Editing & { setting: Setting }): ReactNode {
  const { key, kind, choices } = setting;
  const setPairs = (value: Pair[]): void => change({ pairs: { ...pairs, [key]: value } });
  if (kind === 'pairs' || kind === 'roots')
    return <PairEditor setting={setting} pairs={pairs[key] ?? []} onChange={setPairs} />;
  // Secret names are set by the locks beside variables and headers.
  if (key === 'secretNames') return null;
  if (kind === 'names' && !choices) {
    const setNames = (text: string): void => setPairs(text.split(/[ ,]/).map((name) => [name, '']));
    return (
      <Text
        setting={setting}
        value={(pairs[key] ?? []).map(([name]) => name).join(' ')}
        onChange={setNames}
      />
    );
  }
  if (kind === 'names' || kind === 'switches')
    return <Switches setting={setting} value={pairs[key] ?? []} onChange={setPairs} />;
  const Input = kind === 'switch' ? Switch : kind === 'json' ? Json : choices ? Choice : Text;
  return (
    <Input
      setting={setting}
      value={texts[key] ?? ''}
      onChange={(value) => change({ texts: { ...texts, [key]: value } })}
    />
  );
}

const GRID = 'grid grid-cols-2 gap-3';
const fieldsOf = (settings: Setting[], editing: Editing): ReactNode =>
  settings.map((setting) => <SettingField key={setting.key} setting={setting} {...editing} />);

/** Closed at first, unless the server has one of its settings. */
function Fold({ title, settings, ...editing }: Editing & { title: string; settings: Setting[] }): ReactNode {
  const { texts, pairs } = editing.draft;
  const { tab } = useSelection();
  const isSignIn = settings[0]?.group === 'oauth';
  const [isOpen, setOpen] = useState(
    (isSignIn && tab === 'auth') || settings.some(({ key }) => texts[key] || pairs[key]?.length),
  );
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="w-fit cursor-pointer text-sm font-medium">{title}</summary>
      {isOpen && isSignIn && <RedirectUri own={texts.redirectUri?.trim()} />}
      {isOpen && <div className={`mt-2 ${GRID}`}>{fieldsOf(settings, editing)}</div>}
    </details>
  );
}

const TRANSPORT = {
  kind: 'choice',
  label: 'Transport',
  whenUnset: 'Chosen from the URL',
  choices: { http: TRANSPORT_LABELS.http, sse: TRANSPORT_LABELS.sse },
} as const;

export function SettingsFields({ isRemote, ...editing }: Editing & { isRemote: boolean }): ReactNode {
  const settings = settingsFor(isRemote ? 'http' : 'stdio');
  const inGroup = (group: string): Setting[] => settings.filter((setting) => setting.group === group);
  return (
    <>
      <div className={GRID}>
        {isRemote && (
          <Choice
            setting={TRANSPORT}
            value={editing.draft.transport}
            onChange={(value) =>
              editing.change({ transport: value === 'http' || value === 'sse' ? value : '' })
            }
          />
        )}
        {fieldsOf(inGroup('main'), editing)}
      </div>
      {Object.entries(GROUPS).map(
        ([group, title]) =>
          group !== 'main' &&
          inGroup(group).length > 0 && (
            <Fold key={group} title={title} settings={inGroup(group)} {...editing} />
          ),
      )}
    </>
  );
}
