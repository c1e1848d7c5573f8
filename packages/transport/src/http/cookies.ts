// The cookies of one connection. A load balancer sets one to send a session's requests to one instance.

import { finding } from '@inspector/checks/findings/finding';
import { isDistinctive } from '@inspector/secrets/values';
import type { Trace } from '@inspector/trace/trace';
import type { CookieJar } from 'tough-cookie';

/** What RFC 6265 asks a client to keep. */
const MAX_COOKIES = 50;
const MAX_COOKIE_LENGTH = 4096;
/** Some load balancers set a new value with each response, and each secret costs a search of every text. */
const MAX_LEARNT = 100;
/** Cloudflare adds these to every response, and routes by none of them. */
const BOT_COOKIES = new Set(['__cf_bm', '_cfuvid']);

const nameOf = (pair: string): string => pair.replace(/=.*/, '').trim();

export class Cookies {
  readonly #trace: Trace;
  /** One for each origin, since a cookie's own rules ignore the port and may name a whole domain. */
  readonly #jars = new Map<string, CookieJar>();
  readonly #names = new Set<string>();
  readonly #learnt = new Set<string>();
  readonly #reported = new Set<string>();

  constructor(trace: Trace) {
    this.#trace = trace;
  }

  async keep(url: string, lines: string[]): Promise<void> {
    const { Cookie, CookieJar } = await import('tough-cookie');
    const { origin } = new URL(url);
    const jar = this.#jars.get(origin) ?? new CookieJar();
    this.#jars.set(origin, jar);
    for (const line of lines) {
      const cookie = line.length <= MAX_COOKIE_LENGTH ? Cookie.parse(line) : undefined;
      if (!cookie || (this.#names.size === MAX_COOKIES && !this.#names.has(cookie.key))) continue;
      this.#names.add(cookie.key);
      jar.setCookieSync(cookie, url, { ignoreError: true });
      const value = cookie.value.replace(/^"(.*)"$/, '$1');
      if (!isDistinctive(value) || this.#learnt.size === MAX_LEARNT) continue;
      this.#learnt.add(value);
      this.#trace.secrets.add('cookie', value, { restorable: false });
    }
  }

  /** A cookie of the settings stays, unless the server has set one of its name. */
  addTo(headers: Headers, url: string): void {
    if (this.#jars.size === 0) return;
    const { origin, search } = new URL(url);
    const cookies = this.#jars.get(origin)?.getCookiesSync(url) ?? [];
    if (cookies.length === 0) return;
    const names = cookies.map(({ key }) => key);
    const given = headers.get('cookie')?.split(/; */) ?? [];
    const kept = given.filter((pair) => pair !== '' && !names.includes(nameOf(pair)));
    headers.set('cookie', [...kept, ...cookies.map((cookie) => cookie.cookieString())].join('; '));
    this.#report(origin, names, headers.has('mcp-session-id') || /session/i.test(search));
  }

  #report(origin: string, names: string[], hasSession: boolean): void {
    const fresh = names.filter((name) => !this.#reported.has(name));
    if (fresh.length === 0) return;
    for (const name of fresh) this.#reported.add(name);
    const mayRoute = hasSession && fresh.some((name) => !BOT_COOKIES.has(name));
    const message = `The server set the cookie ${fresh.join(', ').slice(0, 200)}. Inspector sends it back, but many hosts do not.`;
    this.#trace.addFinding(finding('http-cookie', origin, message, mayRoute ? {} : { severity: 'info' }));
  }
}
