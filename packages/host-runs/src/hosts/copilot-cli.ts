import { join } from 'node:path';
import { local, typedRemote } from '@inspector/hosts/host';
import { openaiChat } from '../apis/openai-chat.ts';
import { oneTimeout, PROMPT, type Runner } from '../runner.ts';

export const copilotCli: Runner = {
  command: 'copilot',
  api: openaiChat,
  start({ home, model, name, server }) {
    const entry = server.type === 'stdio' ? { type: 'local', ...local(server) } : typedRemote(server);
    const timeout = oneTimeout(server);
    return {
      files: { '.copilot/mcp-config.json': { mcpServers: { [name]: { ...entry, tools: ['*'], timeout } } } },
      args: ['--prompt', PROMPT, '--disable-builtin-mcps', `--allow-tool=${name}`],
      env: {
        COPILOT_HOME: join(home, '.copilot'),
        COPILOT_PROVIDER_BASE_URL: `${model}/v1`,
        COPILOT_MODEL: 'gpt-4.1',
        // No sign-in and no telemetry.
        COPILOT_OFFLINE: 'true',
        COPILOT_AUTO_UPDATE: 'false',
      },
    };
  },
  hasBlindModel: true,
  prefix: (name) => `${name}-`,
};
