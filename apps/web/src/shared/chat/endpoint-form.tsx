import { type EndpointBody, PROVIDER_IDS, PROVIDERS } from '@inspector/api/chat';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ENDPOINT_KEY } from '../api/chat-endpoint.ts';
import { call } from '../api/client.ts';
import { queryClient } from '../api/query.ts';
import { SecretStoreNote } from '../settings/secret-store-note.tsx';
import { Button } from '../ui/button.tsx';
import { Field, Remark } from '../ui/fields.tsx';
import { Select, TextInput } from '../ui/inputs.tsx';
import { errorText } from '../ui/toast.tsx';

const originOf = (url: string): string => (URL.canParse(url) ? new URL(url).origin : url);

export function EndpointForm({
  endpoint,
  keySource,
  keyOrigins = [],
  onDone,
}: Partial<EndpointBody> & { onDone: () => void }): ReactNode {
  const [typed, setTyped] = useState({ baseUrl: '', model: '', apiKeyEnv: '', apiKey: '', ...endpoint });
  const provider = Object.values(PROVIDERS).find(({ baseUrl }) => baseUrl === typed.baseUrl);
  const change = (name: keyof typeof typed, value: string): void => {
    // The variable that was saved for one provider must not follow to another.
    const leavesProvider =
      name === 'baseUrl' &&
      typed.apiKeyEnv === endpoint?.apiKeyEnv &&
      originOf(typed.baseUrl) === originOf(endpoint.baseUrl) &&
      originOf(value) !== originOf(endpoint.baseUrl);
    setTyped({ ...typed, ...(leavesProvider && { apiKeyEnv: '' }), [name]: value });
  };
  const { mutate, error } = useMutation({
    mutationFn: (action: 'save' | 'forget') =>
      action === 'save'
        ? call('model.set', { ...typed, apiKeyEnv: typed.apiKeyEnv || undefined })
        : call('model.forget', undefined),
    onSuccess: (saved) => {
      queryClient.setQueryData(ENDPOINT_KEY, saved);
      onDone();
    },
  });
  const text = (name: keyof typeof typed, label: string, placeholder: string): ReactNode => (
    <Field label={label}>
      {(id) => (
        <TextInput
          mono
          id={id}
          type={name === 'apiKey' ? 'password' : 'text'}
          placeholder={placeholder}
          value={typed[name]}
          onChange={({ target }) => change(name, target.value)}
          className="placeholder:font-sans"
        />
      )}
    </Field>
  );
  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        mutate('save');
      }}
    >
      <div className="grid grid-cols-2 gap-3">
        <Field label="Provider">
          {(id) => (
            <Select
              id={id}
              value={provider?.baseUrl ?? ''}
              onChange={({ target }) => change('baseUrl', target.value)}
            >
              <option value="">Other (OpenAI-compatible)</option>
              {PROVIDER_IDS.map((each) => (
                <option key={each} value={PROVIDERS[each].baseUrl}>
                  {PROVIDERS[each].label}
                </option>
              ))}
            </Select>
          )}
        </Field>
        {text('model', 'Model', "The provider's model ID")}
      </div>
      {text('baseUrl', 'Base URL', 'http://localhost:11434/v1')}
      <div className="grid grid-cols-2 gap-3">
        {text(
          'apiKey',
          'Key',
          keySource && typed.baseUrl === endpoint?.baseUrl ? `In ${keySource}` : 'If the endpoint needs one',
        )}
        {text(
          'apiKeyEnv',
          'Or an environment variable',
          provider?.keyVariables.join(' or ') || "The variable's name",
        )}
      </div>
      {typed.apiKey.trim() !== '' && typed.apiKeyEnv !== '' && (
        <Remark severity="info">The key that you typed will be used, and the variable will not.</Remark>
      )}
      {typed.apiKey !== '' && <SecretStoreNote className="text-sm" />}
      {keyOrigins.length > 0 && (
        <p className="text-sm wrap-anywhere text-muted">Keys are stored for {keyOrigins.join(', ')}.</p>
      )}
      {error && <Remark severity="error">{errorText(error)}</Remark>}
      <div className="flex justify-end gap-2">
        {(endpoint || keyOrigins.length > 0) && (
          <Button className="mr-auto" onClick={() => mutate('forget')}>
            {endpoint ? 'Forget the model and all keys' : 'Forget the keys'}
          </Button>
        )}
        <Button variant="primary" type="submit">
          Use this model
        </Button>
      </div>
    </form>
  );
}
