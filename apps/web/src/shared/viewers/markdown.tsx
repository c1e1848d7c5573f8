import { Component, lazy, type ReactNode, Suspense } from 'react';
import { TextBody } from './text-body.tsx';
import { visible } from '../ui/visible.ts';

const RenderedMarkdown = lazy(() => import('./rendered-markdown.tsx'));

/** The parser's time grows faster than the text, and it runs on the page's one thread. */
const MAX_LENGTH = 50_000;
const SIGNS = /^ {0,3}(?:#{1,6} |[*+-] |\d+\. |> |```|\|.*\|)|\*\*\S|`[^\n`]+`|\]\(\S/m;

export function canRenderMarkdown(text: string): boolean {
  return text.length <= MAX_LENGTH;
}

export function looksLikeMarkdown(text: string): boolean {
  return canRenderMarkdown(text) && SIGNS.test(text);
}

interface FallbackProps {
  plain: ReactNode;
  children: ReactNode;
}

/** Thousands of nested quotes overflow the parser's stack. */
class PlainOnFailure extends Component<FallbackProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.plain : this.props.children;
  }
}

/** A server's Markdown: HTML in it is text, only http(s) links are links, and remote images wait for a click. */
export function Markdown({ text, declared = false }: { text: string; declared?: boolean }): ReactNode {
  if (!canRenderMarkdown(text)) return <TextBody text={text} />;
  const shown = visible(text);
  const plain = <p className="wrap-anywhere whitespace-pre-wrap">{shown}</p>;
  if (!declared && !looksLikeMarkdown(text)) return plain;
  return (
    <PlainOnFailure key={text} plain={plain}>
      <Suspense fallback={plain}>
        <RenderedMarkdown text={shown} />
      </Suspense>
    </PlainOnFailure>
  );
}
