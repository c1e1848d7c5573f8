import { samplingParts } from '@inspector/display/result-parts';
import { formatJson } from '@inspector/json/format';
import { entriesOf, isRecord, textAt } from '@inspector/json/text';
import { declined, sampledText, stringAt } from '@inspector/protocol/input';
import { findSyntaxError } from '@inspector/schema/syntax';
import { useMutation } from '@tanstack/react-query';
import { Sparkles, Undo2, Wrench } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useEndpoint } from '../api/chat-endpoint.ts';
import { call } from '../api/client.ts';
import { JsonEditor } from '../form/json-editor.tsx';
import { Button } from '../ui/button.tsx';
import { CONTROL, Segmented } from '../ui/inputs.tsx';
import { Menu } from '../ui/menu.tsx';
import { useAnswering } from '../ui/repeats.ts';
import { replaceStored, useStored, useUndo, writeStored } from '../ui/stored.ts';
import { showError } from '../ui/toast.tsx';
import { visibleLine } from '../ui/visible.ts';
import { useChoices } from '../viewers/controls.tsx';
import { PartList } from '../viewers/part-list.tsx';
import { useSearch } from '../viewers/search-box.tsx';
import { AnswerFrame, type AnswerProps } from './answer-frame.tsx';

/** The click is the approval: it sends a server's sampling request to the chosen model. */
function AskModel({ server, input }: { server: string; input: number }): ReactNode {
  const endpoint = useEndpoint().data?.endpoint;
  const { mutate, isPending } = useMutation({
    mutationFn: () => call('chat.sample', { server, input }),
    onError: showError,
  });
  const { isPaused } = useAnswering();
  if (!endpoint) return null;
  return (
    <Button
      variant="ghost"
      size="sm"
      icon={Sparkles}
      disabled={isPending || isPaused}
      title={`Send this request to ${endpoint.model} at ${endpoint.baseUrl}`}
      onClick={() => mutate()}
    >
      {isPending ? 'Asking…' : 'Ask the model'}
    </Button>
  );
}

/** `json` is the whole result, once that has been edited. */
interface Reply {
  mode: 'text' | 'json';
  text: string;
  json?: string;
}

const NO_REPLY: Reply = { mode: 'text', text: '' };
const MODES = [
  { value: 'text', label: 'Text' },
  { value: 'json', label: 'JSON' },
] as const;
const REJECTIONS = [{ label: 'Reject', title: 'Reject the sampling request', answer: declined('sampling') }];

const isReply = (value: unknown): value is Reply => isRecord(value) && typeof value.text === 'string';

function toolUse(name: string): string {
  const content = [{ type: 'tool_use', id: `call_${Date.now().toString(36)}`, name, input: {} }];
  return JSON.stringify({ role: 'assistant', content, model: 'inspector', stopReason: 'toolUse' }, null, 2);
}

export function SamplingAnswer({
  server,
  input: { id, params },
  draftKey,
  onAnswer,
}: AnswerProps): ReactNode {
  const parts = useMemo(() => samplingParts(params), [params]);
  const tools = useMemo(
    () => entriesOf(textAt(params, ['tools']) ?? '[]').flatMap(([, tool]) => stringAt(tool, 'name') ?? []),
    [params],
  );
  const search = useSearch(useMemo(() => parts.map(({ text }) => text), [parts]));
  const choices = useChoices();
  const reply = useStored(draftKey, isReply) ?? NO_REPLY;
  const change = (changes: Partial<Reply>): void => writeStored(draftKey, { ...reply, ...changes });
  const undo = useUndo(draftKey);
  const typed = sampledText(reply.text).result;
  const result = reply.mode === 'text' ? typed : (reply.json ?? formatJson(typed));
  const syntaxError = findSyntaxError(result);

  return (
    <AnswerFrame
      tools={
        <>
          <Segmented
            label="Answer as"
            options={MODES}
            value={reply.mode}
            onChange={(mode) => change({ mode })}
          />
          <AskModel server={server} input={id} />
          {tools.length > 0 && (
            <Menu
              align="start"
              trigger={
                <Button variant="ghost" size="sm" icon={Wrench}>
                  Use a tool
                </Button>
              }
              items={tools.map((name) => ({
                label: visibleLine(name),
                onSelect: () => replaceStored(draftKey, { ...reply, mode: 'json', json: toolUse(name) }),
              }))}
            />
          )}
          {undo && (
            <Button variant="ghost" size="sm" icon={Undo2} onClick={undo}>
              Undo
            </Button>
          )}
        </>
      }
      rejections={REJECTIONS}
      main={{ label: 'Send', answer: syntaxError ? `Not valid JSON: ${syntaxError.message}` : { result } }}
      onAnswer={onAnswer}
    >
      <div className="flex min-h-0 flex-1 flex-col">
        <PartList parts={parts} search={search} choices={choices} />
      </div>
      {reply.mode === 'text' ? (
        <div className="flex shrink-0 border-t px-3 py-1.5">
          <textarea
            aria-label="Reply"
            placeholder="Reply as the model"
            value={reply.text}
            onChange={(event) => change({ text: event.target.value })}
            className={`${CONTROL} field-sizing-content max-h-32 min-h-7 flex-1 resize-none py-1`}
          />
        </div>
      ) : (
        <div className="flex min-h-0 flex-2 flex-col border-t">
          <div className="form-body">
            <JsonEditor label="Reply" value={result} onChange={(json) => change({ json })} />
          </div>
        </div>
      )}
    </AnswerFrame>
  );
}
