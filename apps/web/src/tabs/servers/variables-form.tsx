import type { ServerView } from '@inspector/api/views';
import type { RequiredVariable } from '@inspector/config/server';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { call, perform } from '../../shared/api/client.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Field, Remark, Section } from '../../shared/ui/fields.tsx';
import { Select, TextInput } from '../../shared/ui/inputs.tsx';
import { errorText } from '../../shared/ui/toast.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';

interface ValueProps {
  id: string;
  variable: RequiredVariable;
  isGiven: boolean;
  typed: string | undefined;
  onChange: (value: string) => void;
}

function ValueInput({ id, variable, isGiven, typed, onChange }: ValueProps): ReactNode {
  const { choices, default: usual, optional, secret, description } = variable;
  const shared = { id, required: !optional && !isGiven, 'aria-describedby': description && `${id}-about` };
  if (!choices) {
    return (
      <TextInput
        mono
        {...shared}
        type={secret ? 'password' : 'text'}
        placeholder={usual ?? (isGiven ? 'Given' : optional ? 'Optional' : undefined)}
        value={typed ?? ''}
        onChange={(event) => onChange(event.target.value)}
        className="placeholder:font-sans"
      />
    );
  }
  // By position, since the empty text can be a choice.
  const chosen = choices.findIndex(({ value }) => value === (typed ?? usual));
  return (
    <Select
      {...shared}
      value={chosen < 0 ? '' : chosen}
      onChange={(event) => onChange(choices[Number(event.target.value)]?.value ?? '')}
    >
      {chosen < 0 && <option value="">Choose…</option>}
      {choices.map(({ value, label }, index) => (
        <option key={`${label}:${value}`} value={index}>
          {visibleLine(label ? `${label}: ${value}` : value)}
        </option>
      ))}
    </Select>
  );
}

/** Asks for the values that a server's entry refers to. One that was given can be given again. */
export function VariablesForm({
  server,
  given,
}: {
  server: ServerView;
  given: RequiredVariable[];
}): ReactNode {
  const [typed, setTyped] = useState(new Map<string, string>());
  const variables = [...server.requiredVariables, ...given];
  const supply = useMutation({
    mutationFn: async () => {
      const isChoice = (name: string): boolean =>
        variables.some((each) => each.name === name && each.choices);
      const values = Object.fromEntries([...typed].filter(([name, value]) => value !== '' || isChoice(name)));
      await call('servers.supply', { server: server.id, values });
      await call('servers.connect', { server: server.id });
    },
    onSuccess: () => setTyped(new Map()),
  });
  if (variables.length === 0) return null;
  return (
    <Section title="Required variables">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          supply.mutate();
        }}
        className="flex max-w-120 flex-col gap-2.5"
      >
        {variables.map((variable) => (
          <Field key={variable.name} label={visibleLine(variable.name)}>
            {(id) => (
              <>
                <ValueInput
                  id={id}
                  variable={variable}
                  isGiven={given.includes(variable)}
                  typed={typed.get(variable.name)}
                  onChange={(value) => setTyped(new Map(typed).set(variable.name, value))}
                />
                {variable.description && (
                  <p id={`${id}-about`} className="text-sm wrap-anywhere text-muted first-letter:uppercase">
                    {visible(variable.description)}
                  </p>
                )}
              </>
            )}
          </Field>
        ))}
        {supply.error && <Remark severity="error">{errorText(supply.error)}</Remark>}
        <div className="flex items-center gap-3">
          <Button type="submit" variant={server.requiredVariables.length > 0 ? 'primary' : 'secondary'}>
            Use and connect
          </Button>
          <span className="text-sm text-muted">Kept in memory, and never saved.</span>
          {server.source === 'catalog' &&
            server.requiredVariables.some(({ isUnreadable }) => isUnreadable) && (
              <Button onClick={() => perform('secretStore.readAgain', undefined)}>Read again</Button>
            )}
        </div>
      </form>
    </Section>
  );
}
