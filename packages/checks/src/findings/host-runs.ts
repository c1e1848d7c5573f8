// What a run of a real host shows.

import type { Descriptors } from './descriptor.ts';

export const HOST_RUN_FINDINGS = {
  'host-not-run': {
    severity: 'error',
    means: 'A host is not installed, could not be run, or sent a request that Inspector cannot read.',
    fix: '',
    note: 'This says nothing about the server.',
  },
  'host-not-connected': {
    severity: 'error',
    means: 'A host ran, but did not get the list of tools from the server.',
    fix: "Read the host's output and its traffic.",
  },
  'host-start-late': {
    severity: 'info',
    means: 'A host asked its model before the server had started.',
    fix: 'Answer the handshake before any slow work, or give users the setting that makes the host wait.',
    note: 'It is only a note, because it also depends on how busy the machine is.',
  },
  'host-tool-dropped': {
    severity: 'error',
    means: 'A host did not give a tool to its model.',
    fix: 'Change the definition so that the host accepts it. A host rule may name the cause.',
  },
  'host-tool-unlisted': {
    severity: 'info',
    means: 'The server lists a tool to Inspector, but not to a host.',
    fix: "If you did not mean that, compare the capabilities in the host's handshake with Inspector's.",
  },
  'host-meaning-lost': {
    severity: 'warning',
    means: "A host changed a tool's definition, so that its model lacks something or is told something else.",
    fix: 'Say it early in the description too, and validate it in the server.',
  },
  'host-instructions-lost': {
    severity: 'warning',
    means: "A host gave its model only a part of the server's instructions.",
    fix: 'Put what a tool needs into its description.',
    note: 'It is a note if the host gives its model no instructions at all.',
  },
  'host-result-lost': {
    severity: 'warning',
    means: 'A host changed a call, or gave its model less than the server returned.',
    fix: 'Return what the model needs both as text and as structuredContent, and keep it short.',
  },
  'host-call-failed': {
    severity: 'error',
    means: 'A call through a host did not reach the server, or the model got nothing back.',
    fix: '',
  },
} satisfies Descriptors;
