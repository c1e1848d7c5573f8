// The arguments of prompts and of URI templates (RFC 6570).

import { InspectorError } from '@inspector/errors/error';
import { entriesOf, isRecord, kindAt, objectText, unquote } from '@inspector/json/text';
import { stringOf } from './items.ts';
import { expand, EXPRESSION, nameOf, type Value } from './uri-template.ts';

interface Parameter {
  name: string;
  required: boolean;
  schema: Record<string, unknown>;
}

/** A schema for the form, for arguments that the protocol describes in another way. Keeps their order. */
function objectSchema(parameters: readonly Parameter[]): string {
  const schemas = new Map(parameters.map(({ name, schema }) => [name, JSON.stringify(schema)]));
  const required = new Set(parameters.filter((parameter) => parameter.required).map(({ name }) => name));
  return `{"type":"object","properties":${objectText(schemas)},"required":${JSON.stringify([...required])}}`;
}

export function promptSchema(prompt: Record<string, unknown>): string {
  const declared: unknown[] = Array.isArray(prompt.arguments) ? prompt.arguments : [];
  return objectSchema(
    declared.filter(isRecord).flatMap(({ name, title, description, required }) => {
      const schema = { type: 'string', title: stringOf(title), description: stringOf(description) };
      return typeof name === 'string' ? [{ name, required: required === true, schema }] : [];
    }),
  );
}

/** With these operators, a variable that is left out leaves a whole URI. */
const OPTIONAL_OPERATORS = new Set(['?', '&', ';', '#']);

export function templateSchema(template: string): string {
  return objectSchema(
    [...template.matchAll(EXPRESSION)].flatMap(([, operator = '', variables = '']) =>
      variables.split(',').map((variable) => ({
        name: nameOf(variable),
        required: !OPTIONAL_OPERATORS.has(operator),
        schema: variable.endsWith('*') ? { type: 'array', items: { type: 'string' } } : { type: 'string' },
      })),
    ),
  );
}

/** A number keeps its digits, since it goes in as its text. */
const scalarOf = (text: string): string => (kindAt(text) === 'string' ? unquote(text) : text);

function valueOf(text: string): Value | undefined {
  if (kindAt(text) === 'null') return undefined;
  if (kindAt(text) !== 'array' && kindAt(text) !== 'object') return scalarOf(text);
  return entriesOf(text)
    .filter(([, member]) => kindAt(member) !== 'null')
    .map(([key, member]) => [key, scalarOf(member)]);
}

/** `args` is the text of a JSON object. */
export function expandTemplate(template: string, args: string): string {
  if (kindAt(args) !== 'object')
    throw new InspectorError('The variables of a template must be a JSON object.');
  return expand(template, new Map(entriesOf(args).map(([name, text]) => [name, valueOf(text)])));
}
