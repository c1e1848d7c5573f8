import { join } from 'node:path';
import { openaiChat } from '../apis/openai-chat.ts';
import { DUMMY_KEY, oneTimeout, PROMPT, type Runner, serversOf } from '../runner.ts';

const PROVIDER = 'openai-compatible';

export const cline: Runner = {
  command: 'cline',
  api: openaiChat,
  start(setting) {
    const { server } = setting;
    const settings = {
      provider: PROVIDER,
      apiKey: DUMMY_KEY,
      model: 'gpt-4.1',
      baseUrl: `${setting.model}/v1`,
    };
    return {
      files: {
        '.cline/data/settings/cline_mcp_settings.json': serversOf('cline', {
          ...setting,
          server: { ...server, requestTimeout: oneTimeout(server) },
        }),
        '.cline/data/settings/providers.json': {
          version: 1,
          lastUsedProvider: PROVIDER,
          providers: { [PROVIDER]: { settings, updatedAt: new Date().toISOString(), tokenSource: 'manual' } },
        },
      },
      args: [PROMPT],
      env: {
        CLINE_DIR: join(setting.home, '.cline'),
        // Otherwise it may start a hub that outlives it, or join the user's.
        CLINE_SESSION_BACKEND_MODE: 'local',
        CLINE_NO_AUTO_UPDATE: '1',
        CLINE_TELEMETRY_DISABLED: '1',
      },
    };
  },
  hasBlindModel: true,
  prefix: (name) => `${name}__`,
};
