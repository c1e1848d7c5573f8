// The steps of a sign-in, each with what it sent, found and concluded.

import {
  AUTH_STEPS,
  type AuthExchange,
  type AuthStep,
  type AuthStepId,
  type AuthSummary,
} from '@inspector/api/auth';
import type { KnownFinding } from '@inspector/checks/findings/finding';
import type { RemoteConfig } from '@inspector/config/server';
import { Subscribable } from '@inspector/events/subscribable';
import type { Step } from '@inspector/protocol/status';
import type { Trace } from '@inspector/trace/trace';
import { toAuthError } from '../auth-error.ts';
import { OAuthHttp } from '../oauth-http.ts';
import { type Bodies, exchangeLines, stepLines } from './step-text.ts';

/** The token step gains an exchange with each refresh. */
const KEPT_EXCHANGES = 20;
const STEP_IDS = Object.keys(AUTH_STEPS).filter((id): id is AuthStepId => id in AUTH_STEPS);
const ENTERPRISE_STEPS = new Set<AuthStepId>(['provider', 'identity', 'exchange']);

export type Facts = Record<string, string | string[] | undefined>;

/** What the work of one step has at hand. */
export interface StepTools {
  http: OAuthHttp;
  conclude(detail: string, facts?: Facts): void;
  find(finding: KnownFinding): void;
}

const idle = (id: AuthStepId): AuthStep => ({ id, state: 'idle', facts: [], exchanges: [], findings: [] });

export function factList(facts: Facts): AuthStep['facts'] {
  return Object.entries(facts).flatMap(([name, value = '']): AuthStep['facts'] => {
    const text = [value].flat().join(' ');
    return text === '' ? [] : [[name, text]];
  });
}

export class Flow {
  config: RemoteConfig;
  readonly trace: Trace;
  /** Masked lines of text about each request and each step, as it ends. */
  readonly log = new Subscribable<[lines: string[]]>();
  readonly #changed: () => void;
  readonly #steps = new Map<AuthStepId, AuthStep>();
  /** A finding enters the trace once, however often its step runs. */
  readonly #reported = new Set<string>();

  constructor(config: RemoteConfig, trace: Trace, changed: () => void) {
    this.config = config;
    this.trace = trace;
    this.#changed = changed;
  }

  step(id: AuthStepId): AuthStep {
    return this.#steps.get(id) ?? idle(id);
  }

  get steps(): AuthStep[] {
    const ids = STEP_IDS.filter((id) => this.config.oauth?.enterpriseManaged || !ENTERPRISE_STEPS.has(id));
    return ids.map((id) => this.step(id));
  }

  get failure(): AuthSummary['failure'] {
    const failed = this.steps.find(({ state }) => state === 'failed');
    return failed && { step: failed.id, message: failed.detail ?? '', hint: failed.hint };
  }

  /** For a report of a connection that failed. Each address that was tried is named where it failed. */
  get outline(): Step[] {
    return this.steps.map(({ id, state, detail, exchanges }) => {
      const tried = exchanges.map(({ method, url, status }) => `${method} ${url} → ${status ?? 'no answer'}`);
      return {
        label: AUTH_STEPS[id],
        state: state === 'ok' || state === 'failed' ? state : 'skipped',
        detail: (state === 'failed' && tried.join('\n')) || detail,
      };
    });
  }

  /** Empties this step and those after it. */
  resetFrom(id: AuthStepId): void {
    for (const each of STEP_IDS.slice(STEP_IDS.indexOf(id))) this.#steps.delete(each);
    this.#changed();
  }

  /** Replaces a step. */
  set(id: AuthStepId, members: Partial<AuthStep>): void {
    this.#steps.set(id, { ...idle(id), ...members });
    for (const finding of members.findings ?? []) this.addFinding(finding, members.exchanges?.[0]?.seq);
    if (id === 'challenge' || id === 'call')
      for (const each of members.exchanges ?? []) this.#logExchange(each);
    this.#log(stepLines(this.step(id)));
    this.#changed();
  }

  fail(id: AuthStepId, error: unknown): void {
    const { message, hint } = toAuthError(error);
    this.#steps.set(id, { ...this.step(id), state: 'failed', detail: message, hint });
    this.#log(stepLines(this.step(id)));
    this.#changed();
  }

  #log(lines: string[]): void {
    this.log.notify(lines.map((line) => this.trace.secrets.mask(line)));
  }

  #logExchange(exchange: AuthExchange, bodies?: Bodies): void {
    this.#log(exchangeLines({ ...exchange, url: this.trace.secrets.maskUrl(exchange.url) }, bodies));
  }

  /** For an error that may have come from a step, which then tells of it already. */
  failUnlessFailed(id: AuthStepId, error: unknown): void {
    const { message } = toAuthError(error);
    if (!this.steps.some(({ detail }) => detail === message)) this.fail(id, error);
  }

  addFinding(finding: KnownFinding, row?: number): void {
    const key = JSON.stringify(finding);
    if (finding.severity === 'info' || this.#reported.has(key)) return;
    this.#reported.add(key);
    this.trace.addFinding(finding, row);
  }

  /** A step that runs again keeps its exchanges. Throws an `AuthError`. */
  async run<T>(id: AuthStepId, work: (tools: StepTools) => Promise<T>): Promise<T> {
    const step: AuthStep = { ...idle(id), state: 'running', exchanges: this.step(id).exchanges };
    this.#steps.set(id, step);
    this.#changed();
    const http = new OAuthHttp(this.config, this.trace, (exchange, bodies) => {
      this.#logExchange(exchange, bodies);
      step.exchanges = [...step.exchanges, exchange].slice(-KEPT_EXCHANGES);
      this.#changed();
    });
    try {
      const result = await work({
        http,
        conclude: (detail, facts = {}) => {
          Object.assign(step, { detail, facts: factList(facts) });
          this.#changed();
        },
        find: (finding) => {
          step.findings.push(finding);
          this.addFinding(finding, step.exchanges.at(-1)?.seq);
        },
      });
      step.state = 'ok';
      return result;
    } catch (thrown) {
      const error = toAuthError(thrown);
      Object.assign(step, { state: 'failed', detail: error.message, hint: error.hint });
      throw error;
    } finally {
      this.#log(stepLines(step));
      this.#changed();
      await http.close();
    }
  }
}
