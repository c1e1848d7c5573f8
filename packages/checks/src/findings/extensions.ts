// The Skills and Events extensions.

import type { Descriptors } from './descriptor.ts';

const SKILLS = 'https://github.com/modelcontextprotocol/ext-skills/blob/main/specification/stable/skills.mdx';
const EVENTS =
  'https://github.com/modelcontextprotocol/ext-events/blob/main/specification/beta/events/events.mdx';

export const SKILL_FINDINGS = {
  'skill-uri': {
    severity: 'error',
    means: "A skill's URI does not end in its name and /SKILL.md.",
    fix: 'Serve it at skill://NAME/SKILL.md, where NAME is the name in its front matter.',
    spec: `${SKILLS}#resource-mapping`,
  },
  'skill-name': {
    severity: 'error',
    means: 'A skill has no valid name.',
    fix: 'Use 1 to 64 lowercase letters and digits, with single hyphens between them, such as git-workflow.',
    spec: `${SKILLS}#skill-format`,
  },
  'skill-description': {
    severity: 'error',
    means: 'A skill has no valid description.',
    fix: 'Say in 1 to 1,024 characters what the skill does and when to use it.',
    spec: `${SKILLS}#skill-format`,
  },
  'skill-manifest': {
    severity: 'error',
    means: "A skill's list of files is invalid.",
    fix: 'In resources, list each file of the skill\'s directory once, SKILL.md included, with its uri, its size in bytes, and "sha256:" and 64 lowercase hex digits as its digest.',
    spec: `${SKILLS}#resources`,
  },
  'skill-limits': {
    severity: 'warning',
    means: 'A skill has more than 512 files or 16 MiB, so hosts may refuse it.',
    fix: 'Split the skill, or serve its large files as ordinary resources.',
    spec: `${SKILLS}#limits`,
  },
  'skill-dynamic': {
    severity: 'warning',
    means: 'A skill is "dynamic", so it has no digests to verify, and hosts may refuse it.',
    fix: 'If its files do not change between reads, list them in resources.',
    spec: `${SKILLS}#resources`,
  },
  'skill-frontmatter': {
    severity: 'error',
    means: 'The front matter of SKILL.md is not that of its entry, so hosts do not load the skill.',
    fix: 'Begin SKILL.md with YAML between two lines of ---, and build the entry by parsing that, with every field unchanged.',
    spec: `${SKILLS}#frontmatter-verification`,
  },
  'skill-file-mismatch': {
    severity: 'error',
    means: 'A file does not have the size or digest that its skill lists, so hosts do not use it.',
    fix: 'Compute both from the same bytes that resources/read returns, and again whenever the file changes.',
    note: 'Common causes: line ends or a byte order mark that change when the file is read as text, and a size that counts characters.',
    spec: `${SKILLS}#verification-on-read`,
  },
  'skill-file-unreadable': {
    severity: 'error',
    means: 'A file that a skill lists could not be read.',
    fix: 'Answer resources/read for each URI in resources, with one item of contents that has that URI.',
    spec: `${SKILLS}#reading-skill-content`,
  },
  'skill-directory': {
    severity: 'warning',
    means: "A skill's directory cannot be read, or has a file that its entry does not list.",
    fix: "Answer resources/directory/read for each of the skill's directories, and list all their files in resources. Hosts refuse a file that is not listed.",
    spec: `${SKILLS}#reading-directories`,
  },
} satisfies Descriptors;

export const EVENT_FINDINGS = {
  'event-gap': {
    severity: 'warning',
    means: 'Events may have been missed.',
    fix: 'Keep events for longer than clients stay away, and give a cursor with each event and heartbeat.',
    note: 'The server said `truncated`, or a stream without a cursor had to be opened again. Events have no sequence numbers, so no client can see any other gap.',
    spec: `${EVENTS}#cursor-lifecycle`,
  },
  'event-duplicate': {
    severity: 'warning',
    means:
      'An eventId came twice in one subscription, with no reconnection in between. Clients drop the second.',
    fix: 'Give each event its own eventId, and return a cursor that is past the events just delivered.',
    spec: `${EVENTS}#event-occurrences`,
  },
  'event-redelivered': {
    severity: 'info',
    means: 'An event came again after a reconnection, which at-least-once delivery allows.',
    fix: "To avoid it, resume after the cursor's event, not at it.",
    spec: `${EVENTS}#ordering-and-delivery-guarantees`,
  },
  'event-name': {
    severity: 'error',
    means: 'An event has another name than the one that was subscribed to.',
    fix: 'Deliver only the event type that the request names.',
    spec: `${EVENTS}#event-occurrences`,
  },
  'event-payload': {
    severity: 'error',
    means: "An event's data does not match the payloadSchema of its type.",
    fix: 'Correct the data or the schema.',
    note: 'For a `format`, or a schema that cannot be applied, it is a warning.',
    spec: `${EVENTS}#event-occurrences`,
  },
  'event-before-active': {
    severity: 'error',
    means: 'A stream did not begin with notifications/events/active.',
    fix: 'Send that first, with the cursor and heartbeatMs.',
    spec: `${EVENTS}#event-delivery`,
  },
  'event-heartbeat-missed': {
    severity: 'warning',
    means: 'A stream was silent for three heartbeat intervals, so Inspector opened it again.',
    fix: 'Send notifications/events/heartbeat whenever heartbeatMs passes without another message.',
    spec: `${EVENTS}#lifecycle`,
  },
} satisfies Descriptors;
