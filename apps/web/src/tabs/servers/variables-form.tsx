import type { ServerView } from '@inspector/api/views';
import type { RequiredVariable } from '@inspector/config/server';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { call } from '../../shared/api/client.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Field, Remark, Section } from '../../shared/ui/fields.tsx';
import { TextInput } from '../../shared/ui/inputs.tsx';
import { errorText } from '../../shared/ui/toast.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';

/** Asks for the values that a server's entry refers to. One that was given can be given again. */
export function VariablesForm({
  server,
  given,
}: {
  server: ServerView;
  given: RequiredVariable[];
}): ReactNode {
  const [typed, setTyped] = useState(new Map<string, string>());
  const supply = useMutation({
    mutationFn: async () => {
      const values = Object.fromEntries([...typed].filter(([, value]) => value !== ''));
      await call('servers.supply', { server: server.id, values });
      await call('servers.connect', { server: server.id });
    },
    onSuccess: () => setTyped(new Map()),
  });
  if (server.requiredVariables.length + given.length === 0) return null;
  return (
    <Section title="Required variables">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          supply.mutate();
        }}
        className="flex max-w-120 flex-col gap-2.5"
      >
        {[...server.requiredVariables, ...given].map((variable) => (
          <Field key={variable.name} label={visibleLine(variable.name)}>
            {(id) => (
              <>
                <TextInput
                  mono
                  id={id}
                  type={variable.secret ? 'password' : 'text'}
                  required={!variable.optional && !given.includes(variable)}
                  placeholder={
                    given.includes(variable) ? 'Given' : variable.optional ? 'Optional' : undefined
                  }
                  aria-describedby={variable.description && `${id}-about`}
                  value={typed.get(variable.name) ?? ''}
                  onChange={(event) => setTyped(new Map(typed).set(variable.name, event.target.value))}
                  className="placeholder:font-sans"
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
        </div>
      </form>
    </Section>
  );
}
