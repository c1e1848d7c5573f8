import { lazy, type ReactNode, Suspense } from 'react';
import { Marked } from './marked.tsx';

interface AnsiProps {
  text: string;
  pattern?: RegExp;
}

function Colourless({ text, pattern }: AnsiProps): ReactNode {
  const plain = text.replaceAll(/\u001B\[[\d;]*m/g, '').replaceAll('\u001B', '␛');
  return (
    <span>
      <Marked text={plain} pattern={pattern} />
    </span>
  );
}

const Coloured = lazy<(props: AnsiProps) => ReactNode>(() =>
  import('./ansi-colours.tsx').then(
    ({ AnsiColours }) => ({ default: AnsiColours }),
    () => ({ default: Colourless }),
  ),
);

/** A line of a terminal. Few have colours, so the code for those is loaded with the first that does. */
export function AnsiText(props: AnsiProps): ReactNode {
  const plain = <Colourless {...props} />;
  return props.text.includes('\u001B') ? (
    <Suspense fallback={plain}>
      <Coloured {...props} />
    </Suspense>
  ) : (
    plain
  );
}
