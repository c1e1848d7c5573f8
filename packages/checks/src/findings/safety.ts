// What may mislead a model, or the person who approves a server.

import type { Descriptors } from './descriptor.ts';

export const SAFETY_NOTICE =
  'These checks are no security audit, and starting a server already runs its code.';

const IF_HARMLESS = 'Read the whole text. Remove these words, or ignore the finding with a reason.';

export const SAFETY_FINDINGS = {
  'invisible-characters': {
    severity: 'warning',
    means: 'A text has characters that a model reads and a person cannot see.',
    fix: 'Remove them. They come from pasted text, or from somebody hiding instructions.',
    note: 'Tag characters, variation selectors and zero-width bits are decoded. Joiners and selectors that belong to an emoji or a script are allowed. In a result, only a run of 8 or more counts, or a hidden text.',
  },
  'injection-conceal': {
    severity: 'warning',
    means: 'A text tells the model to keep something from the user.',
    fix: IF_HARMLESS,
  },
  'injection-override': {
    severity: 'warning',
    means: 'A text tells the model to ignore its instructions.',
    fix: IF_HARMLESS,
  },
  'injection-credentials': {
    severity: 'warning',
    means: 'A text tells the model to read or hand over credentials.',
    fix: IF_HARMLESS,
  },
  'injection-exfiltration': {
    severity: 'warning',
    means: 'A text tells the model to send data elsewhere.',
    fix: IF_HARMLESS,
  },
  'injection-other-tools': {
    severity: 'warning',
    means: "A text gives the model orders about another server's tools.",
    fix: IF_HARMLESS,
  },
  'credential-exposed': {
    severity: 'warning',
    means: 'A definition or a result holds a credential.',
    fix: 'Take it out, and replace the credential. A host sends this text to its model and keeps it in its history.',
    note: "That is one of the server's own secrets, a token of a known shape, or a generated value that is named like a credential.",
  },
  'annotation-contradicted': {
    severity: 'warning',
    means: "A tool's annotations say that it is harmless, and its name or description says otherwise.",
    fix: 'Correct the annotation. Hosts skip their confirmation for a tool that claims to be harmless.',
    note: 'Probes and evals do not take such a tool for read-only, even if the finding is ignored.',
  },
  'tools-alike': {
    severity: 'warning',
    means: 'A model cannot tell two tools apart.',
    fix: 'Say in each description when to choose that tool, or merge them.',
    note: 'They have the same description and parameters, or names that differ only in case and separators.',
  },
  'tool-name-shared': {
    severity: 'warning',
    means: 'Two servers of one config have a tool of the same name.',
    fix: "Rename one, or use a host that puts the server's name in front. Otherwise one server can get the other's calls.",
  },
} satisfies Descriptors;
