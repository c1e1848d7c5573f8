import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { suggestionsAt, tokenAt } from '@inspector/schema/completion';
import type { Field } from '@inspector/schema/field';

export function completeFromSchema(
  field: Field,
  { state, pos, explicit }: CompletionContext,
): CompletionResult | null {
  const text = state.doc.toString();
  const { from, to } = tokenAt(text, pos);
  const typed = text.slice(from, pos);
  const suggestions = suggestionsAt(field, text, pos);
  // An open list takes Enter, so it stays shut between values and after a finished one.
  const isFinished = /^".*"$/.test(typed) || suggestions.some((suggestion) => suggestion.text === typed);
  if (!explicit && (typed === '' || isFinished)) return null;
  const hasColon = /^\s*:/.test(text.slice(to, to + 80));
  return {
    from,
    options: suggestions.map(({ text: label, isKey, detail, description }, index) => ({
      label,
      detail,
      info: description,
      sortText: String(index).padStart(8, '0'),
      apply(view, _completion, start, end) {
        const insert = isKey && !hasColon ? `${label}: ` : label;
        view.dispatch({
          changes: { from: start, to: end + to - pos, insert },
          selection: { anchor: start + insert.length },
          userEvent: 'input.complete',
        });
      },
    })),
  };
}
