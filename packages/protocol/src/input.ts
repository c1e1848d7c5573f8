// What a server asks of the user, in one shape for every era and every front end.

import { entriesOf, kindAt, objectText, textAt, unquote } from '@inspector/json/text';

/** `form` and `url` are the modes of elicitation. Roots are answered without asking anybody. */
export type InputKind = 'form' | 'url' | 'sampling';

export interface InputSummary {
  id: number;
  kind: InputKind;
  /** Milliseconds since the epoch. */
  since: number;
  /** The row of the call that waits for it, where the traffic tells. */
  call?: number;
  /** The row of the message that asked. */
  row: number;
}

export interface PendingInput extends InputSummary {
  /** The exact text of the params of `elicitation/create` or `sampling/createMessage`. */
  params: string;
  /** Its key among the `inputRequests` of a round or a task. */
  key?: string;
}

/**
 * `result` is the exact text of the result, which is sent unchecked. Only a server's own request can
 * be answered with an `error`; in a round or a task, an error ends the call.
 */
export type InputAnswer = { result: string } | { error: { code: number; message: string } };

const USER_REJECTED = -1;

/** `content` is the text of a form's values. URL mode has none. */
export function accepted(content?: string): InputAnswer {
  return {
    result: objectText([
      ['action', '"accept"'],
      ['content', content],
    ]),
  };
}

/** Sampling knows only one way to say no. */
export function declined(kind: InputKind, action: 'decline' | 'cancel' = 'decline'): InputAnswer {
  return kind === 'sampling'
    ? { error: { code: USER_REJECTED, message: 'User rejected sampling request' } }
    : { result: JSON.stringify({ action }) };
}

export function sampledText(text: string): { result: string } {
  const content = { type: 'text', text };
  return {
    result: JSON.stringify({ role: 'assistant', content, model: 'inspector', stopReason: 'endTurn' }),
  };
}

export function stringAt(json: string, key: string): string | undefined {
  const text = textAt(json, [key]);
  return text !== undefined && kindAt(text) === 'string' ? unquote(text) : undefined;
}

/** Each field of a form, with the exact text of its schema. */
export function formFields(params: string): [name: string, schema: string][] {
  const properties = textAt(params, ['requestedSchema', 'properties']) ?? '{}';
  return kindAt(properties) === 'object'
    ? entriesOf(properties).map(([name, schema]) => [String(name), schema])
    : [];
}

/** The text of a form's values as the user first sees them. */
export function formDefaults(params: string): string {
  return objectText(formFields(params).map(([name, schema]) => [name, textAt(schema, ['default'])]));
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

export const isLoopback = ({ hostname }: URL): boolean => LOOPBACK.test(hostname);

/** The page of a URL mode elicitation. `undefined` for anything but a web page, since another scheme could run a script or a program. */
export function pageAt(address: string): URL | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : undefined;
}

export function addressWarnings(address: string): string[] {
  const page = pageAt(address);
  if (!page) return ['This is not an http or https address, so Inspector does not open it.'];
  const { protocol, hostname, username, password } = page;
  return [
    protocol === 'http:' && !isLoopback(page) && 'The page is not encrypted.',
    /(?:^|\.)xn--/.test(hostname) && 'The host name has non-ASCII letters, which can imitate another name.',
    username + password !== '' && 'The part before the @ is a user name, not the host.',
  ].filter((warning) => warning !== false);
}
