import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './button.tsx';

const WIDTHS = { sm: 'w-104', md: 'w-150', lg: 'w-240' };

interface ModalProps {
  label: string;
  onClose: () => void;
  size?: keyof typeof WIDTHS;
  describedBy?: string;
  /** A click outside closes it. */
  closesOutside?: boolean;
  children: ReactNode;
}

/** The browser's modal dialog, open for as long as it is rendered. It focuses a child with `data-autofocus`. */
export function Modal({
  label,
  onClose,
  size = 'md',
  describedBy,
  closesOutside,
  children,
}: ModalProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const first = element?.querySelector<HTMLElement>('input, textarea, select');
    (element?.querySelector<HTMLElement>('[data-autofocus]') ?? first)?.focus();
    // Closing it before it leaves the page gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={label}
      aria-describedby={describedBy}
      closedby={closesOutside ? 'any' : undefined}
      onCancel={(event) => {
        // A file input that is dismissed sends the same event.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      className={`mx-auto mt-[10vh] max-h-[80vh] max-w-[calc(100vw-2rem)] flex-col overflow-hidden rounded-xl border border-edge bg-canvas text-base font-normal whitespace-normal text-ink shadow-2xl backdrop:bg-scrim open:flex ${WIDTHS[size]}`}
    >
      {children}
    </dialog>
  );
}

interface DialogProps extends Pick<ModalProps, 'onClose' | 'size'> {
  title: string;
  description?: ReactNode;
  /** Buttons, the main one last. */
  footer?: ReactNode;
  /** The body has no padding. */
  flush?: boolean;
  children?: ReactNode;
}

/** Open for as long as it is rendered. A click outside does not close it, so nothing typed is lost by accident. */
export function Dialog({ title, description, footer, flush, children, ...modal }: DialogProps): ReactNode {
  const descriptionId = useId();
  return (
    <Modal label={title} describedBy={description ? descriptionId : undefined} {...modal}>
      <div className={`flex shrink-0 items-start gap-3 px-4 py-3 ${flush ? 'border-b' : ''}`}>
        <div className="min-w-0 flex-1 wrap-anywhere">
          <h2 className="text-lg font-semibold">{title}</h2>
          {description && (
            <p id={descriptionId} className="mt-0.5 text-muted">
              {description}
            </p>
          )}
        </div>
        <IconButton label="Close" icon={X} onClick={modal.onClose} />
      </div>
      {children && (
        <div className={`flex min-h-0 flex-col overflow-y-auto ${flush ? '' : 'px-4 pt-1 pb-4'}`}>
          {children}
        </div>
      )}
      {footer && (
        <div className="flex shrink-0 items-center justify-end gap-2 border-t bg-panel px-4 py-2.5">
          {footer}
        </div>
      )}
    </Modal>
  );
}
