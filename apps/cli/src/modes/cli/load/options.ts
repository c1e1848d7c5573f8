import type { OptionGroup } from '../../../arguments/mode.ts';

export const LOAD = {
  title: 'Load test',
  options: {
    '--load': { help: 'Repeat a tools/call and report its latency' },
    '--load-concurrency': { value: 'N', help: 'Calls at the same time; default 10' },
    '--load-requests': { value: 'N', help: 'Stop after this many calls' },
    '--load-duration': { value: 'SECONDS', help: 'Stop after this long; default 10 without --load-requests' },
    '--load-rate': { value: 'N', help: 'At most this many calls a second' },
  },
} as const satisfies OptionGroup;
