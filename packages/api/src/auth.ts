// The state of a sign-in, as the front ends see it. None of it holds a token or a secret.

import type { KnownFinding } from '@inspector/checks/findings/finding';

export const CALLBACK_PATH = '/oauth/callback';

export const AUTH_STEPS = {
  challenge: 'Challenge',
  resource: 'Resource metadata',
  server: 'Server metadata',
  registration: 'Registration',
  provider: 'Identity provider',
  authorization: 'Authorization',
  identity: 'ID token',
  exchange: 'Token exchange',
  token: 'Token',
  call: 'First call',
} as const;
export type AuthStepId = keyof typeof AUTH_STEPS;

export interface AuthExchange {
  /** Its row in the trace; absent if it could not even be begun. */
  seq?: number;
  method: string;
  url: string;
  /** Absent if no answer came. */
  status?: number;
  /** What it was for, or why its answer was passed over. */
  note?: string;
}

export interface AuthStep {
  id: AuthStepId;
  state: 'idle' | 'running' | 'ok' | 'failed' | 'skipped';
  /** What came of it. */
  detail?: string;
  /** How to fix a failure. */
  hint?: string;
  facts: [name: string, value: string][];
  exchanges: AuthExchange[];
  findings: KnownFinding[];
}

/** `auth` of a `ServerView`. */
export interface AuthSummary {
  /** Changes whenever the `AuthDetail` does. */
  revision: number;
  hasToken: boolean;
  /** Why a sign-in is needed. */
  need?: string;
  /** How many requests wait for it. */
  held: number;
  /** Set while a sign-in waits for the user there. */
  authorizationUrl?: string;
  /** The step at which the latest attempt failed. */
  failure?: { step: AuthStepId; message: string; hint?: string };
}

export interface TokenView {
  type: string;
  issuer: string;
  clientId: string;
  resource?: string;
  scope?: string;
  /** Milliseconds since the epoch. */
  issuedAt: number;
  expiresAt?: number;
  /** Whether a new one can be had without the user. */
  isRenewable: boolean;
  /** Exact texts of JSON; absent if the token is not a JWT. The signature is not verified. */
  jwt?: { header: string; claims: string };
  findings: KnownFinding[];
}

/** It has no `url` if no user is needed, or if a step `failed`. */
export interface SignInStart {
  url?: string;
  failed?: true;
}

/** The tokens are deleted even if `warning` says why they were not revoked. */
export interface SignedOut {
  signedOut: boolean;
  revoked: boolean;
  warning?: string;
}

export interface AuthDetail {
  steps: AuthStep[];
  token?: TokenView;
  /** Under enterprise-managed authorization: who is signed in at the identity provider. */
  subject?: string;
  /** Whether there is anything to forget: a token or a client. */
  isStored: boolean;
  /** Why OAuth is not used for this server. */
  unused?: string;
}
