// What only a check reports: lists that fail, probes, snapshots and the token budget.

import type { Descriptors } from './descriptor.ts';

export const CHECK_FINDINGS = {
  'list-failed': {
    severity: 'error',
    means: 'The server declares a capability, but the request for its list failed.',
    fix: 'Answer the request, or do not declare the capability.',
  },
  'probe-crash': {
    severity: 'error',
    means: 'A tool crashed on the arguments of a probe.',
    fix: 'Catch the error in the handler, and return a result with isError.',
    spec: '2026-07-28/server/tools#error-handling',
  },
  'probe-hang': {
    severity: 'error',
    means: 'A tool sent neither a response nor progress for the arguments of a probe.',
    fix: 'Answer every call, and report progress during a slow one. --request-timeout sets how long a probe waits.',
  },
  'probe-accepted': {
    severity: 'warning',
    means: 'A tool reported no error for arguments that do not match its inputSchema.',
    fix: 'Validate the arguments in the server, or make the schema say what the tool accepts. Hosts send whatever the model wrote.',
    spec: '2026-07-28/server/tools#security-considerations',
  },
  'probe-skipped': {
    severity: 'info',
    means: 'Some probes were not sent. The message says why.',
    fix: '',
  },
  'snapshot-breaking': {
    severity: 'error',
    means: 'A definition has changed since the snapshot, in a way that can break callers.',
    fix: 'Restore what callers rely on, or accept the change: press Update snapshot, or add --update.',
    note: 'A change whose effect cannot be decided counts as breaking, and the message says why.',
  },
  'snapshot-loosened': {
    severity: 'error',
    means: "Since the snapshot, a tool's annotations claim that it is more harmless.",
    fix: 'Hosts ask less often before they call such a tool. If it really is that harmless, press Update snapshot, or add --update.',
  },
  'snapshot-meaning': {
    severity: 'warning',
    means:
      'Since the snapshot, a text that a model reads has changed, or a tool no longer claims to be harmless.',
    fix: 'Read the change. To accept it, press Update snapshot, or add --update.',
  },
  'snapshot-compatible': {
    severity: 'info',
    means: 'A definition has changed since the snapshot, in a way that does not break callers.',
    fix: '',
    note: 'With `--exact`, every change is an error.',
  },
  'snapshot-partial': {
    severity: 'error',
    means:
      'A list could not be read to its end, so the snapshot was not written, or was only partly compared.',
    fix: '',
  },
  'conformance-not-run': {
    severity: 'error',
    means: 'Conformance checks that apply to the server could not run. The message says why.',
    fix: '',
    note: 'The findings of the checks themselves are in [Conformance checks](conformance.md).',
  },
  'token-budget': {
    severity: 'error',
    means: 'The tools and the instructions have more tokens than --max-tokens allows.',
    fix: 'Shorten the largest definitions, remove tools, or raise --max-tokens.',
  },
} satisfies Descriptors;
