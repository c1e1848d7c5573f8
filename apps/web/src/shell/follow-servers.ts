import type { ServerView } from '@inspector/api/views';
import type { Item } from '@inspector/display/items';
import { fetchItems } from '../shared/api/lists.ts';
import { link } from '../shared/api/session.ts';
import { workspaceStore } from '../shared/api/workspace.ts';
import { needsConsent } from '../shared/calls/consent.tsx';
import { readFollows } from '../shared/calls/follows.ts';
import { followEdit, hasReruns, memoryKey } from '../shared/calls/memory.ts';
import { isReady, send } from '../shared/calls/send.ts';
import { isTrue, readStored } from '../shared/ui/stored.ts';
import { showError } from '../shared/ui/toast.tsx';

async function rerun(server: ServerView): Promise<void> {
  const tools = await fetchItems(server, ['tools']);
  const waiting = new Set(tools.filter((tool) => readStored(memoryKey('rerun', server, tool), isTrue)));
  // A tool is sent after those whose results it follows.
  const run = async (tool: Item): Promise<void> => {
    if (!waiting.delete(tool)) return;
    for (const { source } of readFollows(server, tool))
      for (const other of waiting)
        if (source.method === 'tools/call' && other.key === source.name) await run(other);
    if (needsConsent(server, tool))
      showError(`${tool.name} is now marked destructive, so it was not run again.`);
    else await send(server, tool, { isRerun: true });
  };
  for (const tool of waiting) await run(tool);
}

/** Re-runs the chosen tools after each restart, whichever is on screen, and keeps drafts across an edit. */
export function followServers(): void {
  const known = new Map<string, ServerView>();
  workspaceStore.subscribe(() => {
    // What happened while the page was not listening is no reason to call a tool.
    if (link.get().state !== 'live') known.clear();
    for (const server of workspaceStore.get()?.servers ?? []) {
      const last = known.get(server.id) ?? server;
      followEdit(last, server);
      const generation = isReady(server) ? server.generation : last.generation;
      if (generation > last.generation && !server.skipsReruns && hasReruns(server))
        rerun(server).catch(showError);
      known.set(server.id, { ...server, generation });
    }
  });
}
