import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colour = (name: string): string => `var(--color-${name})`;
const underline = (name: string): Record<string, string> => ({
  backgroundImage: 'none',
  paddingBottom: '0',
  textDecoration: `underline wavy ${colour(name)}`,
  textDecorationSkipInk: 'none',
  textUnderlineOffset: '3px',
});

export const codeTheme = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.propertyName, tags.punctuation], color: colour('muted') },
      { tag: [tags.number, tags.bool, tags.null], color: colour('accent') },
    ]),
  ),
  EditorView.theme({
    '&': { fontSize: 'var(--text-sm)', maxHeight: 'inherit', flexGrow: '1', minWidth: '0' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { flexGrow: '1', fontFamily: 'var(--font-mono)', lineHeight: '18px', overflow: 'auto' },
    '.cm-content': { caretColor: colour('ink'), padding: '2px 0' },
    '.cm-line': { padding: '0 6px' },
    '.cm-placeholder': { color: colour('muted'), fontFamily: 'var(--font-sans)' },
    '.cm-gutters': { background: 'none', border: 'none', color: colour('muted') },
    '.cm-specialChar': { color: colour('bad') },
    '&.cm-focused .cm-matchingBracket': { backgroundColor: colour('selected') },
    '&.cm-focused .cm-nonmatchingBracket': { background: 'none' },
    '.cm-lintRange-error': underline('bad'),
    '.cm-lintRange-warning': underline('warn'),
    '.cm-lintPoint:after': { borderBottomColor: colour('bad') },
    '.cm-diagnostic-error': { borderLeft: `2px solid ${colour('bad')}` },
    '.cm-diagnostic-warning': { borderLeft: `2px solid ${colour('warn')}` },
    '.cm-tooltip, .cm-panels': { backgroundColor: colour('canvas'), color: colour('ink') },
    '.cm-tooltip': {
      border: `1px solid ${colour('edge')}`,
      borderRadius: '6px',
      boxShadow: '0 4px 12px #0002',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': {
      fontFamily: 'var(--font-mono)',
      maxHeight: '216px',
      padding: '3px',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { borderRadius: '3px', padding: '3px 6px' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { background: colour('selected'), color: colour('ink') },
    '.cm-completionMatchedText': { fontWeight: '600', textDecoration: 'none' },
    '.cm-completionDetail': { color: colour('muted'), fontFamily: 'var(--font-sans)', fontStyle: 'normal' },
  }),
];
