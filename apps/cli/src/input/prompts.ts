// Asks the user, line by line, what a server wants to know.

import { readArgument } from '@inspector/schema/typed-arguments';
import {
  accepted,
  declined,
  formFields,
  sampledText,
  stringAt,
  type InputAnswer,
  type PendingInput,
} from '@inspector/protocol/input';
import { isRecord, objectText, parseJson, textAt } from '@inspector/json/text';
import { formatJson } from '@inspector/json/format';
import { printError } from '../terminal.ts';
import { readLine } from './read-line.ts';

type Ask = (prompt: string) => Promise<string>;

/** The values of a choice, in each spelling that elicitation has. */
function choicesOf(schema: unknown): unknown[] {
  if (!isRecord(schema)) return [];
  const titled = schema.oneOf ?? schema.anyOf;
  if (Array.isArray(titled)) return titled.filter(isRecord).map((option) => option.const);
  return Array.isArray(schema.enum) ? schema.enum : choicesOf(schema.items);
}

async function fillIn(params: string, ask: Ask): Promise<string> {
  const form = parseJson(textAt(params, ['requestedSchema']) ?? '{}');
  const required: unknown[] = isRecord(form) && Array.isArray(form.required) ? form.required : [];
  const values: [string, string | undefined][] = [];
  for (const [name, schema] of formFields(params)) {
    const usual = textAt(schema, ['default']);
    const choices = choicesOf(parseJson(schema)).map((choice) => JSON.stringify(choice));
    const facts = [
      stringAt(schema, 'format') ?? stringAt(schema, 'type'),
      required.includes(name) && 'required',
      choices.join(' | '),
      usual !== undefined && `default ${usual}`,
    ];
    const description = stringAt(schema, 'description');
    if (description) printError(`  ${description}`);
    const typed = await ask(`${name} (${facts.filter(Boolean).join(', ')}): `);
    values.push([name, typed === '' ? usual : readArgument(form, name, typed)]);
  }
  return objectText(values);
}

async function decide(ask: Ask): Promise<'accept' | 'decline' | 'cancel'> {
  for (;;) {
    const typed = (await ask('[a]ccept, [d]ecline or [c]ancel? ')).normalize('NFKC').trim().toLowerCase();
    const action = (['accept', 'decline', 'cancel'] as const).find((each) => typed && each.startsWith(typed));
    if (action) return action;
  }
}

export async function askOnTerminal(
  { kind, params }: PendingInput,
  signal: AbortSignal,
): Promise<InputAnswer> {
  const ask: Ask = async (prompt) => {
    const line = await readLine(prompt, signal);
    if (line === undefined) throw new RangeError('The input has ended.');
    return line;
  };
  try {
    if (kind === 'sampling') {
      printError(`The server asks a model:\n${formatJson(params)}`);
      const text = await ask('Your answer, or nothing to reject: ');
      return text === '' ? declined(kind) : sampledText(text);
    }
    printError(`The server asks: ${stringAt(params, 'message') ?? ''}`);
    if (kind === 'url')
      printError(`Open this address yourself, if you trust it:\n${stringAt(params, 'url') ?? ''}`);
    const action = await decide(ask);
    if (action !== 'accept') return declined(kind, action);
    return accepted(kind === 'form' ? await fillIn(params, ask) : undefined);
  } catch (error) {
    if (error instanceof RangeError) return declined(kind, 'cancel');
    throw error;
  }
}
