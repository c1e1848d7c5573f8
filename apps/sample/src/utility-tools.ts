import { setTimeout as sleep } from 'node:timers/promises';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { log, textResult } from './content.ts';

export function registerUtilityTools(server: McpServer): void {
  const annotations = { readOnlyHint: true, openWorldHint: false };

  server.registerTool(
    'wait_seconds',
    {
      title: 'Let it steep',
      description: 'Wait, reporting progress every second. Cancel it to see the server stop.',
      inputSchema: { seconds: z.number().min(0).max(3600).default(5).describe('How long to wait') },
      annotations,
    },
    async ({ seconds }, { signal, _meta, sendNotification }) => {
      const progressToken = _meta?.progressToken;
      signal.addEventListener('abort', () => log('wait_seconds was cancelled'));
      for (let done = 0; done < seconds; done++) {
        if (progressToken !== undefined) {
          await sendNotification({
            method: 'notifications/progress',
            params: { progressToken, progress: done, total: seconds, message: 'Steeping' },
          });
        }
        // An unreferenced timer lets the process end as soon as its client closes stdin.
        await sleep(Math.min(1, seconds - done) * 1000, undefined, { signal, ref: false });
      }
      return textResult(`Waited ${seconds} s.`);
    },
  );

  server.registerTool(
    'echo',
    {
      title: 'Echo',
      description: 'Return the text that it is given.',
      inputSchema: { text: z.string().meta({ description: 'Any text', examples: ['こんにちは'] }) },
      annotations,
    },
    ({ text }) => textResult(text),
  );
}
