import { geminiContent } from '../apis/gemini-content.ts';
import { between, DUMMY_KEY, PROMPT, type Runner, serversOf } from '../runner.ts';

export const geminiCli: Runner = {
  command: 'gemini',
  api: geminiContent,
  start: (setting) => ({
    files: {
      '.gemini/settings.json': {
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        security: { auth: { selectedType: 'gemini-api-key' }, folderTrust: { enabled: false } },
        ...serversOf('gemini-cli', setting),
      },
      // It looks upwards for the first of these, and would reach the user's.
      'work/.gemini/.env': '',
    },
    // Without a named model, it first asks one which to use.
    // Without `yolo`, it hides each tool that it would have to ask about, and any named like such a built-in one.
    args: ['--model', 'pro', '--approval-mode', 'yolo', '--prompt', PROMPT],
    env: {
      GOOGLE_GEMINI_BASE_URL: setting.model,
      GEMINI_API_KEY: DUMMY_KEY,
      GEMINI_CLI_HOME: setting.home,
      GEMINI_CLI_NO_RELAUNCH: 'true',
      // Otherwise it may use the system's keychain.
      GEMINI_FORCE_FILE_STORAGE: 'true',
    },
  }),
  prefix: (name) => `mcp_${name}_`,
  instructions: (text) =>
    between(text, '---[start of server instructions]---', '---[end of server instructions]---'),
};
