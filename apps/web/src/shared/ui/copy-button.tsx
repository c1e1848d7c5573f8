import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { IconButton } from './button.tsx';
import { showError } from './toast.tsx';

const CONFIRMED_MS = 1500;

export async function copyText(text: string): Promise<void> {
  if (!isSecureContext) throw new Error('The browser allows copying only on localhost or over HTTPS.');
  await navigator.clipboard.writeText(text);
}

interface CopyButtonProps {
  /** A function, where the text is costly to make or has to be fetched. */
  text: string | (() => string | Promise<string>);
  label?: string;
  className?: string;
  tabIndex?: number;
}

export function CopyButton({ text, label = 'Copy', ...rest }: CopyButtonProps): ReactNode {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), CONFIRMED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copy = async (): Promise<void> => {
    await copyText(typeof text === 'string' ? text : await text());
    setCopied(true);
  };
  return (
    <IconButton
      label={label}
      icon={isCopied ? Check : Copy}
      onClick={(event) => {
        event.stopPropagation();
        copy().catch(showError);
      }}
      {...rest}
    />
  );
}
