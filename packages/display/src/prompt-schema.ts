import { isRecord } from '@inspector/json/text';
import { stringOf } from './items.ts';
import { objectSchema } from './object-schema.ts';

export function promptSchema(prompt: Record<string, unknown>): string {
  const declared: unknown[] = Array.isArray(prompt.arguments) ? prompt.arguments : [];
  return objectSchema(
    declared.filter(isRecord).flatMap(({ name, title, description, required }) => {
      const schema = { type: 'string', title: stringOf(title), description: stringOf(description) };
      return typeof name === 'string' ? [{ name, required: required === true, schema }] : [];
    }),
  );
}
