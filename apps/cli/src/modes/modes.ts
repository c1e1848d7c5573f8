import type { Mode } from '../arguments/mode.ts';
import { chat } from './chat/mode.ts';
import { check } from './check/mode.ts';
import { cli } from './cli/mode.ts';
import { mcp } from './mcp/mode.ts';
import { mock } from './mock/mode.ts';
import { sample } from './sample/mode.ts';
import { tap } from './tap/mode.ts';
import { test } from './test/mode.ts';
import { tui } from './tui/mode.ts';
import { web } from './web/mode.ts';

/** In the order of the help. */
export const MODES: readonly Mode[] = [web, cli, tui, check, test, chat, tap, mock, mcp, sample];

/** The mode of a command line that names none. */
export const DEFAULT_MODE = web;
