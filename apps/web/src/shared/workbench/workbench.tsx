import type { ServerView } from '@inspector/api/views';
import { type Item, unlistedItem } from '@inspector/display/items';
import { KINDS, type ListTab, TAB_LISTS } from '@inspector/display/kinds';
import { Inbox } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { useFirstItems, useItems } from '../api/lists.ts';
import { refreshLists } from '../server/actions.ts';
import { send } from '../calls/send.ts';
import { ToolReviews } from '../checks/tool-marks.tsx';
import { useDock } from '../navigation/dock.ts';
import { select, useSelection } from '../navigation/selection.ts';
import { ObservedState, ServerState } from '../server/server-state.tsx';
import { Boundary } from '../ui/boundary.tsx';
import { Button } from '../ui/button.tsx';
import { EmptyState, Loading } from '../ui/empty-state.tsx';
import { Notice } from '../ui/finding-list.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { Split } from '../ui/split.tsx';
import { visible } from '../ui/visible.ts';
import { ChangesNotice } from './changes-notice.tsx';
import { ItemList } from './item-list.tsx';
import { ListFooter, StaleNotice } from './list-footer.tsx';
import { RequestPane } from './request-pane.tsx';
import { SubscriptionList } from './resource-bars.tsx';
import { preloadResult, ResultPane } from './result-pane.tsx';

const CapturedRequest = onDemand(async () => (await import('./captured-request.tsx')).default);
const SetupBar = onDemand(async () => (await import('./setup-bar.tsx')).default);

interface WorkbenchProps {
  server: ServerView;
  tab: ListTab;
}

/** Enough for a name of 30 characters and its count of findings, unless the window is narrow. */
const listWidth = (): number => (innerWidth >= 1280 ? 288 : 208);

function ListErrors({ server, tab }: WorkbenchProps): ReactNode {
  return TAB_LISTS[tab].map((kind) => {
    const { error, count = 0 } = server.lists[kind] ?? {};
    if (error === undefined || server.status.state !== 'connected') return null;
    return (
      <Notice
        key={kind}
        severity={count > 0 ? 'warning' : 'error'}
        actions={
          <Button size="sm" onClick={() => refreshLists(server, [kind])}>
            Try again
          </Button>
        }
      >
        <p className="line-clamp-3">
          <b className="font-semibold">
            {count > 0
              ? `The list of ${KINDS[kind].noun}s is incomplete.`
              : `The ${KINDS[kind].noun}s could not be listed.`}
          </b>{' '}
          {visible(error)}
        </p>
      </Notice>
    );
  });
}

/** Until the divider is moved, a short form leaves more room for its result. A guess, so that typing never moves it. */
function formHeight(item: Item): number {
  const [frame, row] = [item.kind === 'tools' ? 200 : 230, 54];
  const fields = (KINDS[item.kind].schemaOf?.(item)?.match(/"(?:type|\$ref)"/g)?.length ?? 1) - 1;
  const notes = item.findings.length + (item.description ?? '').slice(0, 240).length / 240;
  return Math.min(frame + row * (Math.max(1, fields) + notes), 0.53 * innerHeight);
}

function ItemPanes({
  server,
  item,
  isListing,
}: Omit<WorkbenchProps, 'tab'> & { item: Item; isListing: boolean }): ReactNode {
  // With the monitor below, the form is beside the result instead of above it.
  const isWide = useDock().side === 'below';
  const place = `${item.kind} ${item.id}`;
  const height = useMemo(() => formHeight(item), [item]);
  const request = (
    <Boundary key={`request ${place}`}>
      {server.observed ? (
        <CapturedRequest server={server} item={item} />
      ) : (
        <RequestPane server={server} item={item} isListing={isListing} />
      )}
    </Boundary>
  );
  const result = (
    <Boundary key={`result ${place}`}>
      <ResultPane server={server} item={item} />
    </Boundary>
  );
  // With no form, the result has all the space.
  if (item.kind === 'resources') return [request, result];
  const layout = isWide ? 'beside' : 'over';
  const minSize = isWide ? 300 : 120;
  return (
    <Split
      key={place}
      id={layout}
      label="Resize the form"
      orientation={isWide ? 'horizontal' : 'vertical'}
      first={{ defaultSize: isWide ? '52%' : height, minSize }}
      second={{ minSize }}
    >
      {request}
      {result}
    </Split>
  );
}

function ListAndItem({ server, tab }: WorkbenchProps): ReactNode {
  const { item: wanted } = useSelection();
  const { items: all, isLoading, error } = useItems(server, tab);
  const first = useFirstItems(server, tab, all.length === 0 && isLoading && tab !== 'apps');
  // An item that is further down must not look unlisted.
  const isPart = first.some(({ id }) => id === (wanted ?? id));
  const items = isPart ? first : all;
  const item = useMemo(
    () =>
      wanted === undefined
        ? items[0]
        : (items.find(({ id }) => id === wanted) ?? unlistedItem(TAB_LISTS[tab][0], wanted)),
    [items, wanted, tab],
  );
  const hasMore = TAB_LISTS[tab].some((kind) => server.lists[kind]?.hasMore);
  const isUnlisted = item?.text === undefined;
  useEffect(() => {
    if (wanted === undefined && item) select({ item: item.id }, { replace: true });
  }, [wanted, item]);

  if (items.length === 0 && error)
    return <EmptyState title={`The ${tab} could not be loaded`}>{error}</EmptyState>;
  if (server.observed && !item) return <ObservedState server={server} tab={tab} />;
  if (items.length === 0 && !isLoading && !server.observed && server.status.state !== 'connected')
    return <ServerState server={server} />;
  if (items.length === 0 && isLoading && isUnlisted) return <Loading>Listing {tab}…</Loading>;
  const footer = (
    <>
      {tab === 'resources' && <SubscriptionList server={server} />}
      <ListFooter server={server} tab={tab} />
    </>
  );
  if (!item) {
    return (
      <>
        <EmptyState
          icon={Inbox}
          title={`No ${tab}`}
          action={<Button onClick={() => refreshLists(server, TAB_LISTS[tab])}>Refresh</Button>}
        >
          The server declares the {tab} capability, but its list is empty.
        </EmptyState>
        {footer}
      </>
    );
  }

  const choose = (chosen: Item, isMeant: boolean): void => {
    const reads =
      isMeant && chosen.kind === 'resources' && !server.observed && server.status.state === 'connected';
    select({ item: chosen.id }, { passing: !isMeant });
    if (reads) void send(server, chosen);
    if (isMeant) preloadResult();
  };
  return (
    <ToolReviews server={server} items={all}>
      <Split
        id="list"
        label="Resize the list"
        first={{
          defaultSize: listWidth(),
          minSize: 140,
          maxSize: '50%',
          groupResizeBehavior: 'preserve-pixel-size',
        }}
      >
        <>
          <ItemList server={server} tab={tab} items={items} isPart={isPart} chosen={item} onChoose={choose} />
          {footer}
        </>
        <ItemPanes server={server} item={item} isListing={isLoading || hasMore} />
      </Split>
    </ToolReviews>
  );
}

/** The Tools, Resources or Prompts tab: a list, the chosen item's form, and its result. */
export function Workbench(props: WorkbenchProps): ReactNode {
  return (
    <>
      <ChangesNotice server={props.server} />
      {props.server.revisions.setup !== undefined && <SetupBar server={props.server} />}
      <StaleNotice server={props.server} tab={props.tab} />
      <ListErrors server={props.server} tab={props.tab} />
      <ListAndItem {...props} />
    </>
  );
}
