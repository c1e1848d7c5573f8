import { withoutUnset } from '@inspector/config/server';
import * as z from 'zod/mini';
import { isObject, list, mapped, object, text, word } from './values.ts';

/** Each is a value, or `{label, value}`. */
export const choices = list(
  mapped(
    z
      .pipe(
        z.transform((option): unknown => (isObject(option) ? option : { value: option })),
        object({ value: text, label: word }),
      )
      .check(z.refine(({ value }) => value !== undefined, 'has no "value"')),
    ({ value = '', label }) => withoutUnset({ value, label }),
  ),
);
