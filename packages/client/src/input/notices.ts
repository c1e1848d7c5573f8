import type { Finding } from '@inspector/protocol/finding';
import { MAX_INPUT_ROUNDS } from '@inspector/protocol/limits';

export const undeclared = (method: string, capability: string): Finding => ({
  rule: 'client-capability-undeclared',
  severity: 'error',
  message: `The server asked for ${method}, which needs ${capability}, but the client did not declare that capability.`,
  where: method,
  fix: "Look at the client's capabilities first, and do without or fail with a clear message if one is missing.",
});

export const tooManyRounds = (method: string): Finding => ({
  rule: 'too-many-rounds',
  severity: 'error',
  message: `${method} still answered input_required at Inspector's limit of ${MAX_INPUT_ROUNDS} rounds.`,
  where: `${method} result.resultType`,
  fix: 'Read inputResponses and requestState on a retry, and stop asking for what the user has declined.',
});
