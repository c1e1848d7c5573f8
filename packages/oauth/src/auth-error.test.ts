import { expect, test } from 'vitest';
import * as z from 'zod';
import { toAuthError } from './auth-error.ts';

test('a response of the wrong shape is described in plain words', () => {
  const tokens = z.object({ access_token: z.string(), expires_in: z.number() });
  expect(toAuthError(tokens.safeParse({ expires_in: 'soon' }).error).message).toBe(
    'The response is not valid: access_token is missing. expires_in must be a number.',
  );
});
