import type { Field } from '@inspector/schema/field';
import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { lintKeymap, setDiagnostics } from '@codemirror/lint';
import { Compartment, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { completeFromSchema } from './code-completion.ts';
import { diagnosticsOf } from './code-diagnostics.ts';
import { codeTheme } from './code-theme.ts';
import { useCodeEditor } from './use-code-editor.ts';
import type { Violations } from './use-validation.ts';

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
