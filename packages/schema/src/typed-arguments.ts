import { compactJson } from '@inspector/json/format';
import { kindAt, parseJson } from '@inspector/json/text';
import { ANY_FIELD, holds, rootField, type Field, type Shape } from './field.ts';
import { memberField, propertiesOf } from './structure.ts';

/** Typed text as exact JSON if it is JSON, and otherwise as a string. */
export function jsonOrString(typed: string): string {
  return parseJson(typed) === undefined ? JSON.stringify(typed) : compactJson(typed);
}

function parameterFields(inputSchema: unknown, name: string): Field[] {
  try {
    const { variants } = rootField(JSON.stringify(inputSchema));
    const declaring = variants.filter((shape) => propertiesOf(shape).has(name));
    return (declaring.length > 0 ? declaring : variants).map((shape) => memberField(shape, name));
  } catch {
    // A schema nested too deeply to be written out says nothing about the parameter.
    return [ANY_FIELD];
  }
}

function takesText({ kind, options }: Shape): boolean {
  return kind === 'string' || options.some(({ text }) => kindAt(text) === 'string');
}

/** The exact JSON for the value of `name=value`, read by the type that the tool gives that parameter. */
export function readArgument(inputSchema: unknown, name: string, typed: string): string {
  const json = jsonOrString(typed);
  if (kindAt(json) === 'string') return json;
  const fields = parameterFields(inputSchema, name);
  const shapes = fields.flatMap(({ variants }) => variants);
  const fits =
    (json === 'null' && fields.some(({ nullable }) => nullable)) ||
    shapes.some(
      (shape) => holds(shape, json) && (shape.kind !== 'integer' || Number.isInteger(Number(json))),
    );
  return fits || !shapes.some(takesText) ? json : JSON.stringify(typed);
}

/** Whether a number that is given for this parameter must be sent as a string. */
export const takesOnlyText = (inputSchema: unknown, name: string): boolean =>
  readArgument(inputSchema, name, '1') !== '1';
