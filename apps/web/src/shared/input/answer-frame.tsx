import type { InputAnswer, PendingInput } from '@inspector/protocol/input';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../ui/button.tsx';
import { isModEnter, MOD_KEY } from '../ui/keys.ts';
import { useAnswering } from '../ui/repeats.ts';

export interface AnswerProps {
  /** The id of the server that asks. */
  server: string;
  input: PendingInput;
  /** Where half an answer is kept, so that it outlives a reload. */
  draftKey: string;
  onAnswer: (answer: InputAnswer) => void;
}

interface AnswerFrameProps extends Pick<AnswerProps, 'onAnswer'> {
  /** At the left of the buttons. */
  tools?: ReactNode;
  rejections: { label: string; title: string; answer: InputAnswer }[];
  /** The answer, or why there is none yet. */
  main: { label: string; answer: InputAnswer | string };
  children: ReactNode;
}

const FIELDS = 'input:not([type=radio]), textarea, select, [contenteditable]';

export function AnswerFrame({ tools, rejections, main, onAnswer, children }: AnswerFrameProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  // Somebody who is typing elsewhere must not find their words in the server's form.
  useEffect(() => {
    if (!document.activeElement?.closest(FIELDS)) frame.current?.querySelector<HTMLElement>(FIELDS)?.focus();
  }, []);
  const { label, answer } = main;
  const answering = useAnswering();
  const give = (given: InputAnswer): void => answering.answer(() => onAnswer(given));
  const send = (): void => {
    if (typeof answer !== 'string') give(answer);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isModEnter(event)) return;
    // Anywhere else these keys run the call again.
    event.preventDefault();
    send();
  };
  return (
    <div
      ref={frame}
      role="presentation"
      onKeyDownCapture={onKeyDown}
      className="flex min-h-0 flex-1 flex-col"
    >
      {children}
      <div className="flex shrink-0 flex-wrap items-center justify-end gap-1.5 border-t bg-panel px-3 py-1.5">
        <div className="mr-auto flex items-center gap-1">{tools}</div>
        {rejections.map((rejection) => (
          <Button
            key={rejection.label}
            title={rejection.title}
            disabled={answering.isPaused}
            onClick={() => give(rejection.answer)}
          >
            {rejection.label}
          </Button>
        ))}
        <Button
          variant="primary"
          disabled={answering.isPaused || typeof answer === 'string'}
          title={typeof answer === 'string' ? answer : `${MOD_KEY}+Enter`}
          onClick={send}
        >
          {label}
        </Button>
      </div>
    </div>
  );
}
