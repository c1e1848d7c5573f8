import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { Select } from '../ui/inputs.tsx';
import { oneOf, useStored, writeStored } from '../ui/stored.ts';
import { LOCALES, type Look, SIZES, THEMES, WIDTHS } from './look.ts';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function onSchemeChange(listener: () => void): () => void {
  prefersDark.addEventListener('change', listener);
  return () => prefersDark.removeEventListener('change', listener);
}

function useChoices(): Omit<Look, 'theme'> & { theme: (typeof THEMES)[number] } {
  return {
    theme: useStored('app-theme', oneOf(THEMES)) ?? 'system',
    size: useStored('app-size', oneOf(SIZES)) ?? 'fit',
    locale: useStored('app-locale', oneOf(LOCALES)) ?? navigator.language,
  };
}

export function useLook(): Look {
  const { theme: chosen, size, locale } = useChoices();
  const system = useSyncExternalStore(onSchemeChange, () => (prefersDark.matches ? 'dark' : 'light'));
  const theme = chosen === 'system' ? system : chosen;
  return useMemo(() => ({ theme, size, locale }), [theme, size, locale]);
}

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  options: readonly T[];
  nameOf: (option: T) => string;
  onChange: (option: T) => void;
}

export function Choice<T extends string>({
  label,
  value,
  options,
  nameOf,
  onChange,
}: ChoiceProps<T>): ReactNode {
  return (
    <Select
      aria-label={label}
      title={label}
      className="text-sm *:first:h-6"
      value={value}
      onChange={({ target }) => onChange(options[target.selectedIndex] ?? value)}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {nameOf(option)}
        </option>
      ))}
    </Select>
  );
}

export function LookControls(): ReactNode {
  const { theme, size, locale } = useChoices();
  return (
    <>
      <Choice
        label="Theme"
        value={theme}
        options={THEMES}
        nameOf={capital}
        onChange={(next) => writeStored('app-theme', next)}
      />
      <Choice
        label="Size"
        value={size}
        options={SIZES}
        nameOf={(option) => (option === 'fit' ? 'Fit' : `${WIDTHS[option]} px`)}
        onChange={(next) => writeStored('app-size', next)}
      />
      <Choice
        label="Locale"
        value={locale}
        options={LOCALES}
        nameOf={String}
        onChange={(next) => writeStored('app-locale', next)}
      />
    </>
  );
}
