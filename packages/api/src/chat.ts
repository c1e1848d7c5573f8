// The chat. Each server has one, and one endpoint serves them all.

import type { Outcome } from '@inspector/events/row';

interface Provider {
  label: string;
  baseUrl: string;
  /** The first that is set holds the key. */
  keyVariables: string[];
}

export const PROVIDER_IDS = ['openai', 'gemini', 'anthropic', 'ollama', 'llama.cpp'] as const;
export type ProviderId = (typeof PROVIDER_IDS)[number];

export const PROVIDERS: Record<ProviderId, Provider> = {
  openai: { label: 'OpenAI', baseUrl: 'https://api.openai.com/v1', keyVariables: ['OPENAI_API_KEY'] },
  gemini: {
    label: 'Gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    keyVariables: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  },
  anthropic: {
    label: 'Anthropic',
    baseUrl: 'https://api.anthropic.com/v1',
    keyVariables: ['ANTHROPIC_API_KEY'],
  },
  ollama: { label: 'Ollama', baseUrl: 'http://localhost:11434/v1', keyVariables: [] },
  'llama.cpp': { label: 'llama.cpp', baseUrl: 'http://localhost:8080/v1', keyVariables: [] },
};

export const DEFAULT_MAX_STEPS = 10;

export interface Endpoint {
  baseUrl: string;
  model: string;
  /** The variable that holds the key. */
  apiKeyEnv?: string;
}

export interface EndpointBody {
  endpoint?: Endpoint;
  /** Where its key is, in words. */
  keySource?: string;
  /** The origins that have a key in the secret store. */
  keyOrigins: string[];
}

export interface OfferedTool {
  server: string;
  serverName: string;
  tool: string;
  /** The name that the model sees. */
  alias: string;
  isOffered: boolean;
  /** Why no host offers it, and so neither do we. */
  withheld?: string;
  /** It runs without being approved. */
  isAllowed: boolean;
}

export interface ChatCall {
  /** Ours. A model may use its own ids again, and one approval must never fit two calls. */
  id: string;
  /** The name and the arguments, as the model wrote them. */
  name: string;
  arguments: string;
  /** Absent if the name is that of no offered tool. */
  target?: Pick<OfferedTool, 'server' | 'serverName' | 'tool'>;
  /** What the model did wrong. */
  findings: string[];
  state: 'queued' | 'waiting' | 'running' | 'ended' | 'not-sent';
  /** Its row in the trace of its server. */
  row?: number;
  outcome?: Outcome;
  /** If HTTP refused it. */
  httpStatus?: number;
  duration?: number;
  /** The exact text that the model gets back. */
  given?: string;
}

/** A tool whose definition may be why the endpoint refused a request. */
export interface Suspect extends Pick<OfferedTool, 'server' | 'tool'> {
  /** Those of its findings in Checks that concern the endpoint. */
  findings: { rule: string; message: string }[];
}

export interface ModelFailure {
  message: string;
  hint?: string;
  /** That of HTTP, if the endpoint refused the request. */
  status?: number;
  /** How long the endpoint asks us to wait. */
  retryAfterMs?: number;
  suspects?: Suspect[];
}

export interface ModelTurn {
  kind: 'model';
  state: 'streaming' | 'ended' | 'stopped' | 'failed';
  text: string;
  calls: ChatCall[];
  /** How many tools it was offered. */
  offered: number;
  /** Its HTTP exchange. */
  row?: number;
  duration?: number;
  tokens?: { input: number; output: number };
  /** Where it is not the usual one. */
  finishReason?: string;
  /** Says that the model may never have seen its tools. */
  warning?: string;
  failure?: ModelFailure;
}

export type Turn = { kind: 'user' | 'note'; text: string } | ModelTurn;

export const DECISIONS = ['once', 'always', 'deny'] as const;
export type Decision = (typeof DECISIONS)[number];

/** Each tool that is named gets the switches that are given. */
export interface ChatOptions {
  system?: string;
  maxSteps?: number;
  tools?: (Pick<OfferedTool, 'server' | 'tool'> & Partial<Pick<OfferedTool, 'isOffered' | 'isAllowed'>>)[];
}

export interface ChatBody {
  turns: Turn[];
  isBusy: boolean;
  /** The model has yet to answer what was said last. */
  canGoOn: boolean;
  system: string;
  /** What the servers add to the system prompt. */
  instructions: string;
  maxSteps: number;
  tools: OfferedTool[];
}
