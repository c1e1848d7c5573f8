import { type JsonPath, kindAt, pathText, type Span, spanAt } from '@inspector/json/text';
import { suggestionsAt, tokenAt } from '@inspector/schema/completion';
import type { Field } from '@inspector/schema/field';
import { findSyntaxError } from '@inspector/schema/syntax';
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { type Diagnostic, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { Compartment, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { codeTheme, useCodeEditor } from './code-editor.ts';
import type { Violations } from './use-validation.ts';

function completeFromSchema(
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

/** An object or an array is marked at its opening bracket, and so is a key that it lacks. */
function markFor(text: string, path: JsonPath): Span {
  const span = spanAt(text, path);
  if (!span) return markFor(text, path.slice(0, -1));
  return /^(object|array)$/.test(kindAt(text, span.start)) ? { ...span, end: span.start + 1 } : span;
}

function diagnosticsOf(text: string, violations: Violations): Diagnostic[] {
  if (text.trim() === '') return [];
  const syntaxError = findSyntaxError(text);
  if (syntaxError) return [{ ...syntaxError, severity: 'error' }];
  return violations.map(({ path, message }) => {
    const { start, end } = markFor(text, path);
    return { from: start, to: end, severity: 'warning', message: `${pathText(path)} ${message}`.trim() };
  });
}

export interface CodeProps {
  value: string;
  onChange: (text: string) => void;
  label: string;
  /** For completion. */
  field: Field;
  /** Their paths start at the value in the editor. */
  violations: Violations;
  placeholder?: string;
  describedBy?: string;
  /** A whole document, with line numbers, and not one field of a form. */
  isWhole?: boolean;
  /** The focus is waiting for the editor to load. */
  isAwaited?: boolean;
}

const wording = new Compartment();

/** Brackets and quotes are not closed for the user: the text is only ever what was typed. */
function extensions(props: () => CodeProps): Extension {
  return [
    json(),
    codeTheme,
    history(),
    bracketMatching(),
    indentOnInput(),
    highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }),
    EditorView.lineWrapping,
    props().isWhole ? lineNumbers() : [],
    wording.of([]),
    autocompletion({ icons: false, override: [(context) => completeFromSchema(props().field, context)] }),
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      // Ctrl+Enter belongs to the page, which runs the call.
      ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
      ...historyKeymap,
      ...lintKeymap,
    ]),
  ];
}

export default function CodeMirror(props: CodeProps): ReactNode {
  const { value, label, violations, describedBy = '', placeholder: hint = '', isWhole } = props;
  const latest = useRef(props);

  useLayoutEffect(() => {
    latest.current = props;
  });

  const { host, view } = useCodeEditor(value, props.onChange, () => extensions(() => latest.current));
  useLayoutEffect(() => {
    if (latest.current.isAwaited) view.current?.focus();
  }, [view]);

  useLayoutEffect(() => {
    const attributes = { 'aria-label': label, 'aria-describedby': describedBy, tabindex: '0' };
    view.current?.dispatch({
      effects: wording.reconfigure([
        EditorView.contentAttributes.of(attributes),
        hint ? placeholder(hint) : [],
      ]),
    });
  }, [label, describedBy, hint, view]);

  useEffect(() => {
    const editor = view.current;
    // Marking text that an input method is composing would end the composition.
    if (!editor || editor.composing) return;
    const text = value.replaceAll(/\r\n?/g, '\n');
    if (text.length !== editor.state.doc.length) return;
    editor.dispatch(setDiagnostics(editor.state, diagnosticsOf(text, violations)));
  }, [value, violations, view]);

  return <div ref={host} className="form-code" data-whole={isWhole || undefined} />;
}
