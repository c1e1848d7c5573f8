import { jsonPathOf, MATCHERS, type NewExpectation } from '@inspector/api/tests';
import { compactJson } from '@inspector/json/format';
import { kindAt, parseJson, unquote } from '@inspector/json/text';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/button.tsx';
import { CONTROL, Select } from '../ui/inputs.tsx';
import { visibleLine } from '../ui/visible.ts';
import type { Picked } from '../viewers/picking.tsx';

/** An expectation while it is edited. A string is edited as its content, and anything else as JSON. */
export interface Draft extends Omit<NewExpectation, 'value'> {
  label: string;
  isString: boolean;
  text: string;
}

export function draftOf({ path, inner, value }: Picked): Draft {
  const isString = kindAt(value) === 'string';
  const label = jsonPathOf(path) + (inner ? ` → ${jsonPathOf(inner)}` : '');
  return {
    path,
    inner,
    label,
    isString,
    matcher: 'equals',
    text: isString ? unquote(value) : compactJson(value),
  };
}

/** `undefined` while the value is not JSON. */
export function expectationOf({ path, inner, matcher, isString, text }: Draft): NewExpectation | undefined {
  if (isString || matcher === 'matches') return { path, inner, matcher, value: JSON.stringify(text) };
  return parseJson(text) === undefined ? undefined : { path, inner, matcher, value: text };
}

interface RowsProps {
  drafts: Draft[];
  onChange: (drafts: Draft[]) => void;
}

export function ExpectationRows({ drafts, onChange }: RowsProps): ReactNode {
  const change = (draft: Draft, patch: Partial<Draft>): void =>
    onChange(drafts.map((each) => (each === draft ? { ...draft, ...patch } : each)));
  return drafts.map((draft) => {
    const label = visibleLine(draft.label);
    return (
      <div key={draft.label} role="group" aria-label={`Expectation of ${label}`}>
        <div className="flex items-center">
          <code className="mr-auto min-w-0 text-sm wrap-anywhere">{label}</code>
          <IconButton
            label="Remove"
            icon={X}
            onClick={() => onChange(drafts.filter((each) => each !== draft))}
          />
        </div>
        <div className="flex items-start gap-1.5">
          <Select
            aria-label="Comparison"
            className="w-26 shrink-0"
            value={draft.matcher}
            onChange={({ target }) => change(draft, { matcher: MATCHERS[target.selectedIndex] })}
          >
            {MATCHERS.map((matcher) => (
              <option key={matcher}>{matcher}</option>
            ))}
          </Select>
          <textarea
            aria-label="Expected value"
            aria-invalid={!expectationOf(draft)}
            rows={1}
            spellCheck={false}
            className={`${CONTROL} field-sizing-content max-h-24 min-h-7 flex-1 resize-none py-1 font-mono text-sm`}
            value={draft.text}
            onChange={({ target }) => change(draft, { text: target.value })}
          />
        </div>
      </div>
    );
  });
}
