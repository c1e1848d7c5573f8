import { type ComponentProps, memo, type ReactNode, useState } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import './markdown.css';

const isWebAddress = (url: string): boolean => /^https?:\/\//i.test(url);

function Link({ href = '', children }: ComponentProps<'a'>): ReactNode {
  if (!isWebAddress(href)) return <span title={href}>{children}</span>;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

function Picture({ src = '', alt = '' }: ComponentProps<'img'>): ReactNode {
  const [allowed, setAllowed] = useState<string>();
  if (allowed === src || /^data:image\//i.test(src)) {
    return <img src={src} alt={alt} referrerPolicy="no-referrer" />;
  }
  if (!isWebAddress(src)) return <span title={src}>[image: {alt || src}]</span>;
  return (
    <button
      type="button"
      className="rounded border border-dashed border-edge px-1.5 text-left text-sm text-muted hover:bg-hover"
      onClick={(event) => {
        event.preventDefault();
        setAllowed(src);
      }}
    >
      Load image {alt} from {src}
    </button>
  );
}

const COMPONENTS: Components = {
  a: Link,
  img: Picture,
  input: ({ checked }) => (checked ? '☑' : '☐'),
};
const PLUGINS = [remarkGfm];
/** `Link` and `Picture` decide what an address may do, and show the ones that they refuse. */
const keepAddress = (url: string): string => url;

/** Markdown would make a heading of front matter, such as a skill's. */
const fenceFrontMatter = (text: string): string =>
  text.replace(/^\uFEFF?---\r?\n([\w-]+:[^]*?)\r?\n---(?=\r?\n|$)/, '~~~~~~yaml\n$1\n~~~~~~');

export default memo(function RenderedMarkdown({ text }: { text: string }): ReactNode {
  return (
    <div className="markdown">
      <ReactMarkdown components={COMPONENTS} remarkPlugins={PLUGINS} urlTransform={keepAddress}>
        {fenceFrontMatter(text)}
      </ReactMarkdown>
    </div>
  );
});
