import type { Validation } from '@inspector/protocol/finding';
import type { InputOf } from '@inspector/workspace/operations';
import { createContext, use, useEffect, useState } from 'react';
import { call } from '../api/client.ts';
import { errorText } from '../ui/toast.tsx';

/** The id of the server that a form is for, which knows what the masks in it stand for. */
export const FormServer = createContext<string | undefined>(undefined);

type ValidateInput = InputOf<'calls.validate'>;
export type Violations = Validation['violations'];

/** Long enough that a word is not judged letter by letter, and longer where a file makes each check costly. */
const pauseFor = ({ length }: string): number => 250 + length / 10_000;
const NOTHING_FOUND: Validation = { violations: [] };

export const isMissing = ({ message }: Violations[number]): boolean => message === 'is required';

export async function validate(input: ValidateInput): Promise<Validation> {
  try {
    return await call('calls.validate', input);
  } catch (error) {
    return { violations: [], unchecked: errorText(error) };
  }
}

/** The last answer stays until the next arrives, so that warnings do not flicker. `isCurrent` tells them apart. */
export function useValidation(
  schema: string | undefined,
  value: string | undefined,
): Validation & { isCurrent: boolean } {
  const [answer, setAnswer] = useState<ValidateInput & { validation: Validation }>();
  const server = use(FormServer);
  useEffect(() => {
    if (schema === undefined || value === undefined) return undefined;
    let isWanted = true;
    const ask = async (): Promise<void> => {
      const validation = await validate({ schema, value, server });
      if (isWanted) setAnswer({ schema, value, validation });
    };
    const timer = setTimeout(() => void ask(), pauseFor(value));
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [schema, value, server]);
  if (!answer || answer.schema !== schema || value === undefined)
    return { ...NOTHING_FOUND, isCurrent: false };
  return { ...answer.validation, isCurrent: answer.value === value };
}
