import { openaiChat } from '../apis/openai-chat.ts';
import { between, DUMMY_KEY, PROMPT, type Runner, serversOf } from '../runner.ts';

export const opencode: Runner = {
  command: 'opencode',
  api: openaiChat,
  start: (setting) => ({
    files: {
      '.config/opencode/opencode.json': {
        autoupdate: false,
        share: 'disabled',
        snapshot: false,
        model: 'inspector/scripted',
        provider: {
          inspector: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${setting.model}/v1`, apiKey: DUMMY_KEY },
            models: { scripted: { modalities: { input: ['text', 'image'], output: ['text'] } } },
          },
        },
        ...serversOf('opencode', setting, { timeout: setting.server.connectionTimeout || undefined }),
      },
    },
    // With a title, it asks no model for one.
    args: ['run', '--pure', '--title', 'Inspector', PROMPT],
    env: {
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_PROJECT_CONFIG: '1',
      OPENCODE_DISABLE_EXTERNAL_SKILLS: '1',
    },
  }),
  prefix: (name) => `${name}_`,
  instructions: (text, name) => between(text, `<server name="${name}">`, '</mcp_instructions>'),
};
