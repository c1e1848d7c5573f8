import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { openaiResponses } from '../apis/openai-responses.ts';
import { between, PROMPT, type Runner, serversOf } from '../runner.ts';

/** Its own models must search for tools. One that it does not know gets them at once. */
const DIRECT_MODEL = 'scripted';

const prefix = (name: string): string => `mcp__${name.replaceAll('-', '_')}`;

export const codex: Runner = {
  command: 'codex',
  api: openaiResponses,
  start(setting) {
    const { home, model, mode } = setting;
    const config = {
      model: mode === 'direct' ? DIRECT_MODEL : undefined,
      model_provider: 'inspector',
      model_providers: { inspector: { name: 'Inspector', base_url: `${model}/v1`, wire_api: 'responses' } },
      check_for_update_on_startup: false,
      // Otherwise it may use the system's keychain.
      cli_auth_credentials_store: 'file',
      mcp_oauth_credentials_store: 'file',
      analytics: { enabled: false },
      feedback: { enabled: false },
      features: { daemon_auto_start: false, plugins: false, shell_snapshot: false },
      ...serversOf('codex', setting, {
        required: mode !== 'defaults',
        default_tools_approval_mode: 'approve',
      }),
    };
    return {
      files: { '.codex/config.toml': stringify(config) },
      args: ['exec', '--skip-git-repo-check', '--ephemeral', PROMPT],
      env: { CODEX_HOME: join(home, '.codex') },
    };
  },
  prefix,
  hasNamespaces: true,
  deferral: (text, name) =>
    between(text, 'Deferred tool namespaces:', '</tools>')?.includes(`\n- ${prefix(name)}`)
      ? "only the server's name and the first line of its instructions"
      : undefined,
  patience: 'required = true',
  directNote: 'Its newest models call tools from code. This run shows a model that calls them directly.',
  instructions: (text, name) => between(text, `\nnamespace\n${prefix(name)}\n`),
};
