import type { ServerView } from '@inspector/api/views';
import type { Item } from '@inspector/display/items';
import { KINDS } from '@inspector/display/kinds';
import { parseJson } from '@inspector/json/text';
import { offersTasks, taskSupportOf } from '@inspector/protocol/task';
import { Braces, Gauge, Play } from 'lucide-react';
import { memo, type ReactNode, useMemo, useState } from 'react';
import { consentTo } from '../calls/consent.tsx';
import { isBoolean, memoryKey, useMemoryKey } from '../calls/memory.ts';
import { requestOf, send } from '../calls/send.ts';
import { ArgumentsEditor } from '../form/arguments-editor.tsx';
import { FollowContext, SubmitContext } from '../form/editing.ts';
import { secretFields } from '../form/secret-fields.ts';
import { SuggestContext } from '../form/suggestions.tsx';
import { FormServer } from '../form/use-validation.ts';
import { TimeoutMenu } from '../server/timeout-menu.tsx';
import { Boundary } from '../ui/boundary.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { FindingList, Notice } from '../ui/finding-list.tsx';
import { CONTROL, Segmented, Switch } from '../ui/inputs.tsx';
import { MOD_KEY } from '../ui/keys.ts';
import { OmittedNotice } from '../ui/omitted-notice.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { SHORTCUTS, useShortcut } from '../ui/shortcuts.ts';
import {
  isText,
  isTrue,
  oneOf,
  replaceStored,
  THIS_TAB,
  useSecretFields,
  useStored,
  useUndo,
  writeStored,
} from '../ui/stored.ts';
import { ItemHeading } from './item-heading.tsx';
import { SubscriptionBar, UriPreview } from './resource-bars.tsx';
import { preloadResult } from './result-pane.tsx';
import { useFollowing } from './use-following.tsx';
import { useSuggest } from './use-suggest.ts';

/** It can be switched off for a tool that requires a task too, to see how the server refuses. */
function TaskSwitch({ server, item }: { server: ServerView; item: Item }): ReactNode {
  const support = useMemo(() => taskSupportOf(parseJson(item.text ?? '')), [item.text]);
  const key = useMemoryKey('task', server, item);
  const chosen = useStored(key, isBoolean);
  if (chosen === undefined && !(support && offersTasks(server.handshake))) return null;
  const usual = support === 'required';
  return (
    <Switch
      checked={chosen ?? usual}
      title={
        usual ? 'This tool runs only as a task' : 'Ask the server to run the call as a task, and poll it'
      }
      onChange={(isOn) => writeStored(key, isOn === usual ? undefined : isOn)}
    >
      <span>
        <span className="@max-md:sr-only">As a</span> task
      </span>
    </Switch>
  );
}

const JsonView = onDemand(async () => (await import('../viewers/json-view.tsx')).JsonView);
const LoadDialog = onDemand(async () => (await import('./load-dialog.tsx')).LoadDialog);

const VIEW_KEY = `${THIS_TAB}request-view`;
const VIEWS = ['form', 'json', 'schema'] as const;
const isView = oneOf(VIEWS);

// Traffic redraws this pane many times a second.
const Editor = memo(ArgumentsEditor);
const Definition = memo(JsonView);

interface RequestPaneProps {
  server: ServerView;
  item: Item;
  isListing: boolean;
}

export function RequestPane({ server, item, isListing }: RequestPaneProps): ReactNode {
  const { schemaOf, noun, tab } = KINDS[item.kind];
  const schema = useMemo(() => schemaOf?.(item), [schemaOf, item]);
  const view = useStored(VIEW_KEY, isView) ?? 'form';
  const [isDefinitionOpen, setDefinitionOpen] = useState(false);
  const { draft, setDraft, ...following } = useFollowing(server, item);
  const draftKey = useMemoryKey('draft', server, item);
  useSecretFields(
    draftKey,
    useMemo(() => secretFields(schema), [schema]),
  );
  const undoRestore = useUndo(draftKey);
  const metaKey = useMemoryKey('meta', server, item);
  const meta = useStored(metaKey, isText);
  const bringBackMeta = useUndo(metaKey);
  const toggleMeta = (): void => {
    if (meta !== undefined) replaceStored(metaKey, undefined);
    else if (bringBackMeta) bringBackMeta();
    else writeStored(metaKey, '');
  };
  const request = useMemo(() => requestOf(item, draft, meta), [item, draft, meta]);
  const suggest = useSuggest(server, item);
  const rerunKey = memoryKey('rerun', server, item);
  const reruns = useStored(rerunKey, isTrue) ?? false;

  const [isRunningMany, setRunningMany] = useState(false);
  const withConsent = (action: () => void): void =>
    void consentTo(server, item).then((isAllowed) => isAllowed && action());
  const run = (): void => withConsent(() => void send(server, item));
  useShortcut('run', run);

  const runButton = (
    <Button
      variant="primary"
      icon={Play}
      disabled={'error' in request}
      title={'error' in request ? request.error : SHORTCUTS.run.keys.join('+')}
      onClick={run}
    >
      Run
      <span aria-hidden className="ml-0.5 text-xs font-normal @max-lg:hidden">
        {MOD_KEY} ↵
      </span>
    </Button>
  );
  const uri = tab === 'resources' && 'params' in request && <UriPreview params={request.params} />;
  const definition = item.text !== undefined && <Definition text={item.text} />;

  return (
    <section
      aria-label="Request"
      onFocusCapture={preloadResult}
      onPointerEnter={preloadResult}
      className={`@container flex min-h-0 flex-col overflow-y-auto ${schemaOf ? 'flex-1' : 'max-h-3/5 shrink-0'}`}
    >
      <ItemHeading item={item} action={runButton} />
      <div className="flex shrink-0 flex-wrap items-center gap-x-0.5 border-b py-2 pr-2 pl-3">
        {schemaOf ? (
          <Segmented
            label="View"
            value={view}
            onChange={(next) => writeStored(VIEW_KEY, next)}
            options={[
              { value: 'form', label: 'Form' },
              { value: 'json', label: 'JSON' },
              { value: 'schema', label: tab === 'tools' ? 'Schema' : 'Definition' },
            ]}
          />
        ) : (
          uri
        )}
        <span className="flex-1" />
        {!schemaOf && definition && (
          <Switch checked={isDefinitionOpen} onChange={setDefinitionOpen}>
            Definition
          </Switch>
        )}
        {tab === 'tools' && <TaskSwitch server={server} item={item} />}
        {tab === 'tools' && (
          <Switch
            checked={reruns}
            title="Run this tool again after each restart, and compare the result with the last"
            onChange={(isOn) =>
              isOn ? withConsent(() => writeStored(rerunKey, true)) : writeStored(rerunKey, undefined)
            }
          >
            <span>
              Re-run <span className="@max-md:sr-only">on restart</span>
            </span>
          </Switch>
        )}
        <IconButton
          label="Send _meta with this call"
          icon={Braces}
          pressed={meta !== undefined}
          onClick={toggleMeta}
        />
        {item.kind === 'tools' && (
          <IconButton
            label="Run many"
            icon={Gauge}
            disabled={'error' in request}
            onClick={() => withConsent(() => setRunningMany(true))}
          />
        )}
        <TimeoutMenu server={server} />
      </div>
      {meta !== undefined && (
        <label className="flex shrink-0 items-baseline gap-2 border-b px-3 py-1.5 font-mono text-sm">
          _meta
          <textarea
            rows={1}
            spellCheck={false}
            placeholder='{"key": "any JSON"}'
            value={meta}
            aria-invalid={meta.trim() !== '' && parseJson(meta) === undefined}
            onChange={({ target }) => writeStored(metaKey, target.value)}
            className={`${CONTROL} field-sizing-content max-h-32 flex-1 resize-none py-1`}
          />
        </label>
      )}
      {item.text === undefined && !isListing && (
        <Notice severity="warning">
          The server does not list this {noun}. You can still send the request.
        </Notice>
      )}
      <OmittedNotice storedKey={draftKey} />
      <OmittedNotice storedKey={metaKey} />
      <FindingList findings={item.findings} shrinks />
      {following.view}
      {schemaOf && uri && <div className="shrink-0 border-b bg-panel px-3 py-1">{uri}</div>}
      {tab === 'resources' && 'params' in request && (
        <SubscriptionBar server={server} params={request.params} />
      )}
      {!schemaOf && isDefinitionOpen && <div className="flex min-h-0 flex-col border-b">{definition}</div>}
      {schemaOf && (
        <Boundary about={view}>
          <div className="flex min-h-32 flex-1 flex-col">
            {view === 'schema' ? (
              definition
            ) : (
              <SuggestContext value={suggest}>
                <FormServer value={server.id}>
                  <SubmitContext value={item.kind === 'resourceTemplates' ? run : undefined}>
                    <FollowContext value={following.choose}>
                      <Editor
                        schema={schema}
                        draft={draft}
                        onChange={setDraft}
                        mode={view}
                        onUndo={undoRestore}
                      />
                    </FollowContext>
                  </SubmitContext>
                </FormServer>
              </SuggestContext>
            )}
          </div>
        </Boundary>
      )}
      {isRunningMany && 'params' in request && (
        <LoadDialog
          server={server}
          tool={item.name}
          params={request.params}
          onClose={() => setRunningMany(false)}
        />
      )}
    </section>
  );
}
