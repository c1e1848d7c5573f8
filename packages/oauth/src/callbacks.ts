// The redirect URI's side of a sign-in, the same for the backend and for a terminal's own listener.

import { createHash } from 'node:crypto';
import { messageOf } from '@inspector/errors/error';
import type { Authorization } from './steps/authorization.ts';

export interface CallbackPage {
  status: number;
  headers: Record<string, string>;
  html: string;
}

/** It takes the code out of the history. A browser lets only a window that a page opened close itself. */
const SCRIPT = `history.replaceState(null, '', location.pathname); if (document.body.dataset.done) close();`;
const STYLE =
  ':root{color-scheme:light dark}body{font:15px/1.5 system-ui,sans-serif;max-width:34rem;margin:20vh auto;padding:0 1.5rem;overflow-wrap:anywhere}h1{font-size:20px}';
/** Or Firefox asks for /favicon.ico, which the policy blocks. */
const NO_ICON = '<link rel="icon" href="data:,">';

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
const escaped = (text: string): string => text.replaceAll(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

function page(status: number, title: string, ...lines: string[]): CallbackPage {
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title>${NO_ICON}<style>${STYLE}</style>`;
  const main = `<main><h1>${title}</h1>${lines.map((line) => `<p>${escaped(line)}</p>`).join('')}</main>`;
  return {
    status,
    headers: {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': `default-src 'none'; img-src data:; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
      'cache-control': 'no-store',
      'referrer-policy': 'no-referrer',
    },
    html: `<!doctype html><html lang="en"><head>${head}</head><body${status === 200 ? ' data-done="yes"' : ''}>${main}<script>${SCRIPT}</script></body></html>`,
  };
}

/** The sign-ins that wait for their user. */
export class Callbacks {
  readonly #waiting = new Map<string, { authorization: Authorization; mask: (text: string) => string }>();

  /** `mask` hides secrets in the words of a failure. */
  expect(authorization: Authorization, mask: (text: string) => string): void {
    const forget = (): void => void this.#waiting.delete(authorization.state);
    this.#waiting.set(authorization.state, { authorization, mask });
    authorization.ended.then(forget, forget);
  }

  /** A `state` is taken once, and only if it is one of ours. Resolves when its sign-in has ended. */
  async answer(query: URLSearchParams): Promise<CallbackPage> {
    const state = query.get('state') ?? '';
    const waiting = this.#waiting.get(state);
    if (!waiting) {
      const why =
        'It was completed or cancelled, or this Inspector did not start it. Sign in again from Inspector.';
      return page(400, 'This sign-in is not known', why);
    }
    this.#waiting.delete(state);
    waiting.authorization.answer(query);
    try {
      await waiting.authorization.ended;
      return page(200, 'Signed in', 'You can close this window and go back to Inspector.');
    } catch (error) {
      const reason = waiting.mask(messageOf(error));
      return page(400, 'The sign-in failed', reason, 'Inspector shows which step failed.');
    }
  }
}
