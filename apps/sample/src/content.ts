import type { CallToolResult, TextResourceContents } from '@modelcontextprotocol/sdk/types.js';
import { MENU, type Tea } from './menu.ts';

export const textResult = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] });

/** The specification asks for a text copy, for hosts that know no structured content. */
export const structuredResult = (value: Record<string, unknown>): CallToolResult => ({
  ...textResult(JSON.stringify(value)),
  structuredContent: value,
});

export const jsonContents = (uri: string, value: unknown): TextResourceContents => ({
  uri,
  mimeType: 'application/json',
  text: JSON.stringify(value, null, 2),
});

export const teaContents = (tea: Tea): TextResourceContents => jsonContents(`sample://teas/${tea.id}`, tea);

const guideRow = ({ id, name, taste, brewing }: Tea): string =>
  `| ${id} | ${name} | ${taste} | ${brewing.celsius} °C | ${brewing.seconds} s |`;

export const GUIDE = {
  uri: 'sample://guide.md',
  mimeType: 'text/markdown',
  text: `# Brewing guide · お茶の淹れ方

1. Boil soft water and let it cool. お湯を沸かし、少し冷まします。
2. Use **4 g** of leaf for each cup. 茶葉は一人分 4 g です。
3. Pour out the very last drop. 最後の一滴まで注ぎきります。

| Tea | 名前 | Taste | Water | Time |
| --- | --- | --- | --: | --: |
${MENU.map(guideRow).join('\n')}
`,
} satisfies TextResourceContents;

/** Logs go to stderr, since on stdio the protocol owns stdout. */
export function log(message: string): void {
  process.stderr.write(`[sample] ${message}\n`);
}
