import { open } from 'node:fs/promises';
import { parse } from 'node:path';
import { plural } from '@inspector/display/format';
import { listNames } from '@inspector/display/suggest';
import { InspectorError } from '@inspector/errors/error';
import { TRACE_FORMAT } from '@inspector/events/header';
import { subjectOf } from '@inspector/mock/matching';
import { readRecording } from '@inspector/mock/recording';
import { type Script, scriptOfLists } from '@inspector/mock/script';
import { mockOf } from '@inspector/mock/session';
import { serveStdio } from '@inspector/mock/stdio';
import { WORKING_METHODS } from '@inspector/protocol/constants';
import { fileError } from '@inspector/store/text-file';
import { type Flags, portNumber } from '../../arguments/flags.ts';
import type { Invocation } from '../../arguments/mode.ts';
import { printError, write } from '../../terminal.ts';

const HEAD_BYTES = 1000;
const MOST_MASKED = 20;

async function formatOf(path: string): Promise<string | undefined> {
  try {
    const file = await open(path);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES)).finally(() => file.close());
    // Each reader deals with encodings itself.
    return /inspector-(?:trace|snapshot)/.exec(
      buffer.toString('latin1', 0, bytesRead).replaceAll('\0', ''),
    )?.[0];
  } catch (error) {
    throw fileError('read', path, error);
  }
}

async function readScript(path: string): Promise<{ script: Script; isSnapshot: boolean }> {
  const format = await formatOf(path);
  if (format === TRACE_FORMAT) return { script: await readRecording(path), isSnapshot: false };
  const reading = (await import('@inspector/workspace/features/checks/snapshot')).readSnapshot(path);
  // A snapshot may name its format last.
  const snapshot = await (format ? reading : reading.catch(() => undefined));
  if (snapshot) {
    const handshake = { instructions: snapshot.instructions ?? undefined };
    return { script: { ...scriptOfLists(parse(path).name, snapshot.lists), handshake }, isSnapshot: true };
  }
  throw new InspectorError(`${path} is neither a recording nor a snapshot.`, {
    hint: 'Write a recording with --record FILE, or a snapshot with --check --snapshot FILE --update. If it is compressed, unpack it.',
  });
}

function errorRateOf(flags: Flags): number {
  const text = flags.get('--error-rate') ?? '0';
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InspectorError(`--error-rate must be a number from 0 to 1, such as 0.1, not '${text}'.`);
}

function maskLines({ exchanges }: Script): string[] {
  const lines = new Set(
    exchanges.flatMap(({ method, params, masks }) =>
      masks.size > 0
        ? `  ${[method, subjectOf(params)].filter(Boolean).join(' ').replaceAll('\n', ' ')}: ${listNames([...masks])}`
        : [],
    ),
  );
  if (lines.size === 0) return [];
  const more = lines.size > MOST_MASKED ? [`  and ${lines.size - MOST_MASKED} more`] : [];
  return ['These answers hold masks in place of credentials:', ...[...lines].slice(0, MOST_MASKED), ...more];
}

export async function run({ flags, target }: Invocation): Promise<number | undefined> {
  const [path, extra] = target;
  if (path === undefined || extra !== undefined)
    throw new InspectorError('--mock takes one file: a recording or a snapshot.', {
      hint: 'For example: inspector --mock session.jsonl',
    });
  const [port, isHttp] = [portNumber('--port', flags.get('--port')), flags.get('--transport') === 'http'];
  if (port !== undefined && !isHttp) throw new InspectorError('--port needs --transport http.');
  const options = {
    keepsTiming: flags.has('--recorded-timing'),
    delay: flags.milliseconds('--delay') ?? 0,
    errorRate: errorRateOf(flags),
  };

  const { script, isSnapshot } = await readScript(path);
  for (const warning of script.warnings) printError(`warning: ${warning}`);
  if (script.exchanges.length === 0)
    throw new InspectorError(`${path} has no request that a mock could answer.`);
  const generates = isSnapshot || flags.has('--generate');
  const mock = mockOf(script, { ...options, generates, missed: printError });
  const url = isHttp && (await (await import('@inspector/mock/http')).serveHttp(mock, port));
  const calls = script.exchanges.filter(({ method }) => WORKING_METHODS.has(method)).length;
  const others = generates ? 'Other calls get generated answers.' : 'Other calls get an error.';
  const summary = isSnapshot
    ? 'All calls get generated answers.'
    : `It has ${plural(calls, 'recorded call')}. ${others}`;
  printError([`Serving a mock of ${script.name}. ${summary}`, ...maskLines(script)].join('\n'));
  if (url) return write(process.stdout, `${url}\n`).then(() => undefined);
  await serveStdio(mock);
  await write(process.stdout, '');
  return 0;
}
