import type { ServerView } from '@inspector/api/views';
import type { Item } from '@inspector/display/items';
import type { Draft } from '@inspector/schema/draft';
import type { Slot } from '@inspector/schema/slot';
import { type ReactNode, useCallback, useState } from 'react';
import { type Follow, readFollows, startsWith, stillFollowing } from '../calls/follows.ts';
import { memoryKey } from '../calls/memory.ts';
import { useShownDraft } from '../calls/use-follows.ts';
import { onDemand } from '../ui/on-demand.tsx';
import { writeStored } from '../ui/stored.ts';

const FollowBar = onDemand(async () => (await import('./follow-bar.tsx')).default);
const FollowDialog = onDemand(async () => (await import('./follow-dialog.tsx')).default);

interface Following {
  draft: Draft;
  setDraft: (draft: Draft) => void;
  /** For `FollowContext`. */
  choose: (slot: Slot, fill: (text: string) => void) => void;
  /** What is followed, and the dialog that chooses it. */
  view: ReactNode;
}

/** An item's draft, some of whose fields may follow earlier results. */
export function useFollowing(server: ServerView, item: Item): Following {
  const { draft, follows, values } = useShownDraft(server, item);
  const [draftKey, followsKey] = [memoryKey('draft', server, item), memoryKey('follows', server, item)];
  const [choosing, setChoosing] = useState<{ slot: Slot; fill: (text: string) => void }>();
  const setDraft = useCallback(
    (next: Draft) => {
      const kept = stillFollowing(follows, draft, next);
      if (kept.length < follows.length) writeStored(followsKey, kept);
      writeStored(draftKey, next);
    },
    [draftKey, followsKey, follows, draft],
  );
  const choose = useCallback<Following['choose']>((slot, fill) => setChoosing({ slot, fill }), []);
  const others = ({ field }: Follow): Follow[] =>
    readFollows(server, item).filter((each) => !startsWith(each.field, field));
  const stop = (follow: Follow): void => {
    writeStored(draftKey, draft);
    writeStored(followsKey, others(follow));
  };
  const view = (
    <>
      {follows.length > 0 && <FollowBar server={server} follows={follows} values={values} onStop={stop} />}
      {choosing && (
        <FollowDialog
          server={server}
          own={item.key}
          slot={choosing.slot}
          onPick={(follow, value) => {
            setChoosing(undefined);
            choosing.fill(value);
            writeStored(followsKey, [...others(follow), follow]);
          }}
          onClose={() => setChoosing(undefined)}
        />
      )}
    </>
  );
  return { draft, setDraft, choose, view };
}
