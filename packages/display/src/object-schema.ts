import { objectText } from '@inspector/json/text';

export interface Parameter {
  name: string;
  required: boolean;
  schema: Record<string, unknown>;
}

/** A schema for the form, for arguments that the protocol describes in another way. Keeps their order. */
export function objectSchema(parameters: readonly Parameter[]): string {
  const schemas = new Map(parameters.map(({ name, schema }) => [name, JSON.stringify(schema)]));
  const required = new Set(parameters.filter((parameter) => parameter.required).map(({ name }) => name));
  return `{"type":"object","properties":${objectText(schemas)},"required":${JSON.stringify([...required])}}`;
}
