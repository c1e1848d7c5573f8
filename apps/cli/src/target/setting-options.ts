// The options that set a server's settings.

import type { Kind } from '@inspector/config/setting';
import { isOAuth, type Setting, type SettingFlag, SETTINGS } from '@inspector/config/settings';
import type { Option } from '../arguments/flags.ts';
import type { OptionGroup } from '../arguments/mode.ts';

/** `Name: value`, but neither a URL nor a Windows path. */
const HEADER = /^(?!-|[a-z]:[\\/])[\w-]+:(?!\/\/)/i;

const OPERANDS: Partial<Record<Kind, string>> = {
  text: 'TEXT',
  path: 'FILE',
  scopes: 'SCOPES',
  milliseconds: 'MS',
  count: 'N',
  names: 'NAME',
  pairs: 'KEY=VALUE',
  roots: 'PATH',
};

function optionOf({
  kind,
  help,
  alias,
  operand = OPERANDS[kind],
  choices,
  separator,
  default: usual,
}: Setting): Option {
  if (separator) return { value: '"NAME: VALUE"', continues: HEADER, help };
  if (kind === 'milliseconds' && usual)
    return { value: operand, help: `${help}; default ${usual}, 0 for none` };
  return {
    value: operand,
    help,
    ...(alias && { alias }),
    ...((kind === 'names' || kind === 'pairs' || kind === 'roots' || kind === 'switches') && {
      repeats: true,
    }),
    ...(choices &&
      kind !== 'switches' && { [kind === 'text' ? 'suggestions' : 'choices']: Object.keys(choices) }),
  };
}

const optionsOf = (settings: Setting[]): Record<string, Option> =>
  Object.fromEntries(
    settings.flatMap((setting) => (setting.flag ? [[setting.flag, optionOf(setting)]] : [])),
  );

export const SERVER_OPTIONS = {
  title: 'Server settings',
  options: {
    '--transport': { choices: ['stdio', 'http', 'sse'], help: 'Default: chosen from the target' },
    '--env-file': { value: 'FILE', repeats: true, help: 'Environment variables from a .env file' },
    ...optionsOf(SETTINGS.filter((setting) => !isOAuth(setting))),
  },
  variables: {
    HTTP_PROXY: 'The proxy for http URLs',
    HTTPS_PROXY: 'The proxy for https URLs',
    NO_PROXY: 'Comma-separated hosts to reach without a proxy',
  },
} as const satisfies OptionGroup;

export const OAUTH_CLIENT: OptionGroup = {
  title: 'OAuth client',
  options: optionsOf(SETTINGS.filter(isOAuth)),
  variables: { MCP_CLIENT_CONFIG_PATH: 'The client.json, unless --client-config is given' },
};

/** The options that become part of a server's entry in the catalog. */
export const TARGET_SETTINGS = Object.keys({ ...SERVER_OPTIONS.options, ...OAUTH_CLIENT.options });

declare module '../arguments/flags.ts' {
  interface OptionGroups {
    settings: typeof SERVER_OPTIONS | { options: Record<SettingFlag, Option> };
  }
}
