import type { LineError } from '@inspector/api/tests';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { Extension, Text } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { type ReactNode, useEffect } from 'react';
import { codeTheme, useCodeEditor } from '../../../shared/form/code-editor.ts';
import { outsideChange } from './outside-change.ts';

interface YamlEditorProps {
  value: string;
  onChange: (text: string) => void;
  /** Underlined, with their messages. */
  marks: readonly LineError[];
  /** A new object moves the cursor there. */
  reveal?: { line: number };
}

const extensions = (): Extension => [
  yaml(),
  codeTheme,
  syntaxHighlighting(
    HighlightStyle.define([{ tag: tags.comment, color: 'var(--color-muted)', fontStyle: 'italic' }]),
  ),
  history(),
  bracketMatching(),
  highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }),
  lineNumbers(),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'Tests as YAML', tabindex: '0' }),
  // Ctrl+Enter belongs to the page, which runs the tests.
  keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
];

function spanOf(document: Text, line: number): Pick<Diagnostic, 'from' | 'to'> {
  const { from, to, text } = document.line(Math.min(line, document.lines));
  return { from: from + text.length - text.trimStart().length, to };
}

export function YamlEditor({ value, onChange, marks, reveal }: YamlEditorProps): ReactNode {
  const { host, view } = useCodeEditor(value, onChange, extensions, outsideChange);
  useEffect(() => {
    const editor = view.current;
    // Marking text that an input method is composing would end the composition.
    if (!editor || editor.composing) return;
    const { state } = editor;
    const diagnostics = marks.map(({ line, message }): Diagnostic => ({
      ...spanOf(state.doc, line),
      severity: 'error',
      message,
    }));
    editor.dispatch(setDiagnostics(state, diagnostics));
  }, [marks, view]);
  useEffect(() => {
    const editor = view.current;
    if (!editor || !reveal) return;
    const { from, to } = spanOf(editor.state.doc, reveal.line);
    editor.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
    editor.focus();
  }, [reveal, view]);
  return <div ref={host} className="flex min-h-0 flex-1 pt-1.5 pl-1" />;
}
