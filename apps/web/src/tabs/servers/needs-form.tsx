import type { ServerView } from '@inspector/api/views';
import type { Need } from '@inspector/config/server';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, serverPath } from '../../shared/api/client.ts';
import { Button } from '../../shared/ui/button.tsx';
import { TextInput } from '../../shared/ui/text-input.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';
import { Field, Remark, Section } from '../../shared/ui/fields.tsx';

/** Asks for the values that a server's entry refers to. One that was given can be given again. */
export function NeedsForm({ server, given }: { server: ServerView; given: Need[] }): ReactNode {
  const [typed, setTyped] = useState(new Map<string, string>());
  const supply = useMutation({
    mutationFn: async () => {
      const values = Object.fromEntries([...typed].filter(([, value]) => value !== ''));
      await api('POST', serverPath(server.id, 'values'), { values });
      await api('POST', serverPath(server.id, 'connect'));
    },
    onSuccess: () => setTyped(new Map()),
  });
  if (server.needs.length + given.length === 0) return null;
  return (
    <Section title="Values to give">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          supply.mutate();
        }}
        className="flex max-w-120 flex-col gap-2.5"
      >
        {[...server.needs, ...given].map((need) => (
          <Field key={need.name} label={visibleLine(need.name)}>
            {(id) => (
              <>
                <TextInput
                  mono
                  id={id}
                  type={need.secret ? 'password' : 'text'}
                  required={!need.optional && !given.includes(need)}
                  placeholder={given.includes(need) ? 'Given' : need.optional ? 'Optional' : undefined}
                  aria-describedby={need.description && `${id}-about`}
                  value={typed.get(need.name) ?? ''}
                  onChange={(event) => setTyped(new Map(typed).set(need.name, event.target.value))}
                  className="placeholder:font-sans"
                />
                {need.description && (
                  <p id={`${id}-about`} className="text-sm wrap-anywhere text-muted first-letter:uppercase">
                    {visible(need.description)}
                  </p>
                )}
              </>
            )}
          </Field>
        ))}
        {supply.error && <Remark severity="error">{supply.error.message}</Remark>}
        <div className="flex items-center gap-3">
          <Button type="submit" variant={server.needs.length > 0 ? 'primary' : 'secondary'}>
            Use and connect
          </Button>
          <span className="text-sm text-muted">Kept in memory, and never saved.</span>
        </div>
      </form>
    </Section>
  );
}
