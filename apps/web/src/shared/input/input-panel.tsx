import type { ServerView } from '@inspector/api/views';
import type { InputAnswer, InputSummary } from '@inspector/protocol/input';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeftRight, ChevronRight, MessageCircleQuestion, Square, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { call } from '../api/client.ts';
import { cancel } from '../server/actions.ts';
import { select } from '../navigation/selection.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Loading } from '../ui/empty-state.tsx';
import { ErrorNotice } from '../ui/finding-list.tsx';
import { THIS_TAB, writeStored } from '../ui/stored.ts';
import { showError } from '../ui/toast.tsx';
import { visibleLine } from '../ui/visible.ts';
import { FormAnswer, UrlAnswer } from './elicitation.tsx';
import { SamplingAnswer } from './sampling.tsx';
import { ASKS } from './waiting.ts';

const BODIES = { form: FormAnswer, url: UrlAnswer, sampling: SamplingAnswer };

function Body({ server, summary: { id, since } }: { server: ServerView; summary: InputSummary }): ReactNode {
  // The time tells it from an input of an earlier launch.
  const draftKey = `${THIS_TAB}input:${server.id}:${id}:${since}`;
  const { data, error } = useQuery({
    queryKey: [draftKey],
    queryFn: () => call('inputs.get', { server: server.id, input: id }),
    gcTime: 0,
  });
  const [isSent, setSent] = useState(false);
  const send = async (answer: InputAnswer): Promise<void> => {
    setSent(true);
    try {
      await call('inputs.answer', { server: server.id, input: id, answer });
      writeStored(draftKey, undefined);
    } catch (failure) {
      setSent(false);
      showError(failure);
    }
  };
  if (error) return <ErrorNotice error={error} />;
  if (!data || isSent) return <Loading />;
  const Answer = BODIES[data.kind];
  return (
    <Answer server={server.id} input={data} draftKey={draftKey} onAnswer={(answer) => void send(answer)} />
  );
}

interface InputPanelProps {
  server: ServerView;
  inputs: InputSummary[];
  onClose?: () => void;
}

/** Fills its parent with one of the inputs at a time. */
export default function InputPanel({ server, inputs, onClose }: InputPanelProps): ReactNode {
  const [chosen, setChosen] = useState<number>();
  const at = Math.max(
    0,
    inputs.findIndex(({ id }) => id === chosen),
  );
  const input = inputs[at];
  if (!input) return null;
  const { call, row } = input;
  return (
    <section aria-label="Input" className="flex min-h-0 flex-1 flex-col">
      <div className="flex h-8 shrink-0 items-center gap-0.5 border-b bg-selected pr-1.5 pl-3">
        <MessageCircleQuestion aria-hidden size={14} className="mr-1.5 shrink-0 text-accent" />
        <h3
          aria-live="polite"
          title="The request timeout is paused until you answer"
          className="mr-auto truncate"
        >
          <span className="font-semibold">{visibleLine(server.name)}</span> {ASKS[input.kind]}
        </h3>
        {inputs.length > 1 && (
          <Button
            variant="ghost"
            size="sm"
            title="Show the next request"
            data-repeats
            onClick={() => setChosen(inputs[at + 1]?.id)}
          >
            {at + 1} of {inputs.length}
            <ChevronRight aria-hidden size={13} />
          </Button>
        )}
        {call !== undefined && (
          <IconButton label="Stop the call" icon={Square} onClick={() => cancel(server, call)} />
        )}
        <IconButton
          label="Show the server's message"
          icon={ArrowLeftRight}
          onClick={() => {
            select({ server: server.id, pane: 'protocol', row });
            onClose?.();
          }}
        />
        {onClose && <IconButton label="Answer later" icon={X} onClick={onClose} />}
      </div>
      <Body key={input.id} server={server} summary={input} />
    </section>
  );
}
