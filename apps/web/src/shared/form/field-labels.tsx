import { constraintsOf, descriptionOf, patternsOf, typeName } from '@inspector/schema/describe';
import { renameKey } from '@inspector/schema/edit';
import type { Shape } from '@inspector/schema/field';
import { noteOf, type Slot } from '@inspector/schema/slot';
import { findSyntaxError } from '@inspector/schema/syntax';
import { type ReactNode, use, useState } from 'react';
import { visible, visibleLine } from '../ui/visible.ts';
import { EditContext } from './editing.ts';
import { clipped, Message, Warnings } from './form-parts.tsx';
import type { Violations } from './use-validation.ts';

/** Not a `label`: each control is named by the bare parameter, without the marks that are shown here. */
export function FieldName({ slot, onClick }: { slot: Slot; onClick: () => void }): ReactNode {
  const edit = use(EditContext);
  const key = slot.path.at(-1);
  if (slot.role === 'entry') {
    return (
      <input
        type="text"
        aria-label="Key"
        placeholder="key"
        className="form-input"
        spellCheck={false}
        autoComplete="off"
        value={key}
        onChange={({ target }) => edit((draft) => renameKey(draft, slot, target.value))}
      />
    );
  }
  return (
    <div
      role="presentation"
      className="flex min-w-0 flex-wrap items-baseline gap-x-1.5 py-[3px]"
      onClick={onClick}
    >
      <span className="min-w-0 font-mono text-sm wrap-anywhere">
        {typeof key === 'number' ? `[${key}]` : visibleLine(slot.name)}
        {slot.required && (
          <span title="Required" className="text-accent">
            *
          </span>
        )}
      </span>
      {slot.role !== 'item' && <span className="text-xs text-muted">{typeName(slot.field)}</span>}
    </div>
  );
}

const SHORT_DESCRIPTION = 140;
const SHORT_PATTERN = 32;

interface Props {
  id: string;
  slot: Slot;
  shape: Shape | undefined;
  violations: Violations;
}

function About({ slot, shape }: Pick<Props, 'slot' | 'shape'>): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const description = visible(descriptionOf(slot.field, shape, slot.name) ?? '');
  const patterns = shape ? patternsOf(shape) : [];
  const shortPatterns = patterns.filter(({ length }) => length <= SHORT_PATTERN);
  const constraints = [...(shape ? constraintsOf(shape) : []), ...(isWhole ? patterns : shortPatterns)];
  const isWordy = description.length > SHORT_DESCRIPTION;
  const isLong = isWordy || shortPatterns.length < patterns.length;
  if (!description && !isLong && constraints.length === 0) return null;
  return (
    <p className="py-0.5 text-sm whitespace-pre-line text-muted wrap-anywhere">
      {isWordy && !isWhole ? clipped(description.replaceAll(/\s+/g, ' '), SHORT_DESCRIPTION) : description}{' '}
      {description && constraints.length > 0 && <span aria-hidden>· </span>}
      <code className="text-xs">{constraints.join(' · ')}</code>{' '}
      {isLong && (
        <button
          type="button"
          className="cursor-pointer text-xs underline decoration-dotted hover:text-ink"
          onClick={() => setWhole(!isWhole)}
        >
          {isWhole ? 'less' : isWordy ? 'more' : 'pattern'}
        </button>
      )}
    </p>
  );
}

/** What is under a control: the schema's words for it, and what is wrong with its value. */
export function FieldNotes({ id, slot, shape, violations }: Props): ReactNode {
  const { field, role, oddity, path } = slot;
  // Items share one schema, so it is described once.
  const isDescribed = role !== 'item' || path.at(-1) === 0;
  const broken = slot.notes.find((note) => note.broken && (note === noteOf(slot) || noteOf(slot)?.raw));
  const syntaxError = broken && findSyntaxError(broken.typed ?? '');
  return (
    <div id={id} className="form-notes">
      {isDescribed && <About slot={slot} shape={shape} />}
      {field.problem && <Message>{field.problem}</Message>}
      {oddity === 'repeated' && (
        <Message>This key is repeated. Most servers keep only the last value.</Message>
      )}
      {oddity === 'undeclared' && violations.length === 0 && (
        <p className="pt-0.5 text-sm text-muted">Not in the schema</p>
      )}
      {syntaxError ? (
        <Message isError>Not valid JSON: {syntaxError.message}</Message>
      ) : (
        <Warnings violations={violations} depth={path.length} />
      )}
    </div>
  );
}
