import { DEFAULT_MAX_STEPS } from '@inspector/api/chat';
import { ANSWERS, CONNECTION, ENDPOINT, GENERAL, QUIET, SIGN_IN } from '../../arguments/groups.ts';
import type { Mode, OptionGroup } from '../../arguments/mode.ts';

const CHAT = {
  title: 'Chat',
  options: {
    ...ENDPOINT,
    '--model': { value: 'NAME', help: 'Default: the model and endpoint saved in the Chat tab' },
    '--prompt': { value: 'TEXT', help: 'Send this, print the reply and exit' },
    '--format': { choices: ['text', 'json'], help: 'With --prompt, json prints the whole conversation' },
    '--system': { value: 'TEXT', help: 'The system prompt' },
    '--tool-name': { value: 'NAME', repeats: true, help: 'Offer only the named tools' },
    '--also': { value: 'NAME', repeats: true, help: 'Offer the tools of this saved server too' },
    '--allow': { value: 'TOOL', repeats: true, help: 'Call this tool without asking' },
    '--yes': { help: 'Approve every call and sampling request' },
    '--max-steps': { value: 'N', help: `Requests to the model for one prompt; default ${DEFAULT_MAX_STEPS}` },
  },
} as const satisfies OptionGroup;

export const chat: Mode = {
  flag: '--chat',
  summary: 'Let a model use the server',
  usage: 'TARGET [OPTIONS]',
  examples: [
    'inspector --chat node build/index.js --provider ollama --model qwen3',
    `inspector --chat --server shop --provider openai --model NAME --prompt 'Order tea' --yes`,
  ],
  groups: [CHAT, ANSWERS, QUIET, ...CONNECTION, SIGN_IN, GENERAL],
  isOneShot: true,
  load: () => import('./run.ts'),
};

declare module '../../arguments/flags.ts' {
  interface OptionGroups {
    chat: typeof CHAT;
  }
}
