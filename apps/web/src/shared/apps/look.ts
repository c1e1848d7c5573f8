// How an app is shown, and the host context that tells it so.

import type { McpUiHostContext, McpUiStyles, McpUiTheme } from '@modelcontextprotocol/ext-apps/app-bridge';

export const THEMES = ['system', 'light', 'dark'] as const;
export const SIZES = ['fit', 'phone', 'tablet', 'desktop'] as const;
export const WIDTHS = { fit: undefined, phone: 360, tablet: 768, desktop: 1024 };
export const LOCALES = [
  ...new Set([
    navigator.language,
    ...'en-US en-GB ja-JP zh-CN zh-TW ko-KR de-DE fr-FR es-ES pt-BR hi-IN ar-EG he-IL'.split(' '),
  ]),
];

export interface Look {
  theme: McpUiTheme;
  size: (typeof SIZES)[number];
  locale: string;
}

/** Light and dark. */
type Pair = [string, string];

export const CANVAS = { light: '#ffffff', dark: '#141518' };
const INK: Pair = ['#1b1c21', '#e6e7eb'];
const MUTED: Pair = ['#5d616d', '#9fa3b0'];
const FAINT: Pair = ['#8b8f9b', '#6f7380'];
const PAPER: Pair = [CANVAS.light, CANVAS.dark];
const PANEL: Pair = ['#f7f7f9', '#1b1c20'];
const WELL: Pair = ['#efeff3', '#24262b'];
const LINE: Pair = ['#e2e3e8', '#2c2e35'];
const EDGE: Pair = ['#c6c8d1', '#444751'];
const CLEAR: Pair = ['transparent', 'transparent'];
const TONES: Record<string, Pair> = {
  info: ['#4350c8', '#9aa4ff'],
  danger: ['#b92530', '#ff8a8f'],
  success: ['#15713b', '#5cc98a'],
  warning: ['#8a5500', '#e5b055'],
};
const TINTS = Object.fromEntries(
  Object.entries(TONES).map(([name, [light, dark]]): [string, Pair] => [name, [`${light}1a`, `${dark}26`]]),
);
const COLOURS: Record<string, Record<string, Pair>> = {
  background: {
    primary: PAPER,
    secondary: PANEL,
    tertiary: WELL,
    inverse: INK,
    ghost: CLEAR,
    disabled: WELL,
    ...TINTS,
  },
  text: {
    primary: INK,
    secondary: MUTED,
    tertiary: FAINT,
    inverse: PAPER,
    ghost: MUTED,
    disabled: FAINT,
    ...TONES,
  },
  border: {
    primary: EDGE,
    secondary: LINE,
    tertiary: WELL,
    inverse: INK,
    ghost: CLEAR,
    disabled: LINE,
    ...TONES,
  },
  ring: { primary: INK, secondary: MUTED, inverse: PAPER, ...TONES },
};

// Every colour, since an app mixes those that are missing from its own palette. Sizes are left to the app.
const VARIABLES: Partial<McpUiStyles> = {
  ...Object.fromEntries(
    Object.entries(COLOURS).flatMap(([use, pairs]) =>
      Object.entries(pairs).map(([name, pair]) => [
        `--color-${use}-${name}`,
        `light-dark(${pair.join(', ')})`,
      ]),
    ),
  ),
  '--font-sans': 'system-ui, sans-serif',
  '--font-mono': 'ui-monospace, Consolas, monospace',
};

export function contextOf({ theme, size, locale }: Look): McpUiHostContext {
  const isTouch = size === 'phone' || size === 'tablet';
  return {
    theme,
    locale,
    // The specification allows any subset of the variables, though the library's type asks for all.
    styles: { variables: VARIABLES as McpUiStyles },
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    platform: isTouch ? 'mobile' : 'web',
    deviceCapabilities: { touch: isTouch, hover: !isTouch },
  };
}
