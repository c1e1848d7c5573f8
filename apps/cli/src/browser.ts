import { printError } from './terminal.ts';

/** Undefined if `MCP_AUTO_OPEN_ENABLED` is unset or has another value. */
export function autoOpen(): boolean | undefined {
  const text = process.env.MCP_AUTO_OPEN_ENABLED?.trim() ?? '';
  return /^(?:true|1)$/i.test(text) || (/^(?:false|0)$/i.test(text) ? false : undefined);
}

/** For an address that has just been printed. */
export async function openBrowser(
  url: string,
  onFailure = (): void => printError('Could not open a browser. Open the address above yourself.'),
): Promise<void> {
  if (autoOpen() === false) return;
  try {
    const { default: open } = await import('open');
    (await open(url)).on('error', onFailure);
  } catch {
    onFailure();
  }
}
