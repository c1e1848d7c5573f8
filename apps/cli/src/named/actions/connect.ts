// Reads a target here, where the caller's folder, files and variables are, and has an Inspector start it.

import { resolve } from 'node:path';
import type { NamedServer } from '@inspector/api/named';
import { withFolder } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import type { NamedInput, NamedOutput } from '@inspector/workspace/features/named/operations';
import type { Flags } from '../../arguments/flags.ts';
import { keepsRecordings, namesTarget, watchedOf } from '../../arguments/groups.ts';
import type { Invocation } from '../../arguments/mode.ts';
import { notesOn } from '../../target/notes.ts';
import { resolveTarget, type Target } from '../../target/resolve.ts';
import { TARGET_SETTINGS } from '../../target/setting-options.ts';
import { callbackUrlOf, checkSignInFlags, usesOnlyStored } from '../../target/sign-in-flags.ts';
import type { Answer } from '../front.ts';
import {
  type Instance,
  isObserved,
  isOurs,
  lossText,
  type Project,
  Remote,
  silenceError,
} from '../project.ts';
import { backgroundOf } from '../start-background.ts';
import { started } from './lifecycle.ts';

type Input = NamedInput<'named.connect'>;

/** With no target, the name is that of a saved server. */
async function resolveNamed(invocation: Invocation, name: string): Promise<Target> {
  const { target, flags } = invocation;
  if (target.length > 0 || flags.has('--server') || flags.has('--server-url'))
    return resolveTarget(invocation);
  const { onlyServer, readSavedServers } = await import('../../target/saved.ts');
  const saved = await readSavedServers(flags);
  if (flags.has('--config') && onlyServer(saved)) return resolveTarget(invocation);
  if (!namesTarget(invocation) && ![...saved.entries, ...saved.problems].some((each) => each.name === name))
    throw new InspectorError(`connect needs a target, since the catalog has no server '${name}'.`, {
      hint: 'Give a command, a URL or --server NAME, such as: node build/index.js',
    });
  return resolveTarget({ ...invocation, flags: flags.with({ '--server': name }) });
}

/** As it is sent: the Inspector that starts it may be in another folder. */
export async function prepareTarget(
  target: Pick<Target, 'config' | 'secrets' | 'stored' | 'owner'>,
  flags: Flags,
): Promise<Exclude<Input['target'], string>> {
  const { secrets, stored, owner } = target;
  const config = withFolder(target.config, (folder) => resolve(folder));
  checkSignInFlags(flags, config);
  if (config.type === 'stdio') return { config, secrets, stored };
  const [{ Server }, { prepareStoredSignIn }] = await Promise.all([
    import('@inspector/workspace/server'),
    import('../../one-shot/sign-in.ts'),
  ]);
  const server = new Server(
    { name: '', requiredVariables: [], warnings: [], disabled: false, ...target },
    { isOneShot: true },
  );
  await prepareStoredSignIn(server, flags);
  return { config, secrets, stored, owner: server.connection.auth.owner ?? owner };
}

/** Where a server of that name runs already, or else the latest web UI, or else the background. */
async function instanceFor(project: Project, name: string): Promise<Instance> {
  const found = project.find(name, (server) => server.isActive && !isObserved(server));
  // It may have launched a server of this name.
  if (!found && project.silent[0]) throw silenceError(project.silent[0]);
  const web = project.running.findLast((each) => each.record.kind === 'web' && isOurs(each));
  return found?.instance ?? web ?? backgroundOf(project);
}

interface Start {
  name: string;
  target: Input['target'];
  flags: Flags;
  isHeld: boolean;
  instance?: Instance;
}

export async function startNamed(
  project: Project,
  { name, target, flags, isHeld, instance }: Start,
): Promise<{ remote: Remote; outcome: NamedOutput<'named.connect'>['outcome'] }> {
  const recordFile = flags.get('--record');
  const input: Input = {
    name,
    target,
    isHeld,
    environment: process.env,
    watch: watchedOf(flags),
    recordFile: recordFile && resolve(recordFile),
    keepsTrace: keepsRecordings(flags),
    signIn: usesOnlyStored(flags) ? undefined : { callbackUrl: callbackUrlOf(flags) },
  };
  const holder = instance ?? (await instanceFor(project, name));
  const remoteFor = (id: string): Remote =>
    new Remote(holder, { id, name, source: 'session', isActive: true, rank: 0 }, project.front);
  const { id, outcome, note } = await remoteFor('').run('named.connect', input);
  const loss = project.lossOf(name);
  if (loss) project.front.note(lossText(loss, name));
  if (note !== undefined) project.front.note(note);
  project.forget(name);
  return { remote: remoteFor(id), outcome };
}

export async function connectTo(project: Project, start: Omit<Start, 'isHeld'>): Promise<Answer> {
  const { remote, outcome } = await startNamed(project, { ...start, isHeld: false });
  project.keepOnly(remote.instance);
  if (outcome === 'started') return started(remote, 'connected');
  // The ping finds a server at a URL that has gone.
  const { target, cwd } = await remote.run('named.status', { pings: outcome === 'running' });
  if (outcome === 'running') return started(remote, 'connected already');
  const running = `${target}${cwd === undefined ? '' : ` (in ${cwd})`}`;
  throw new InspectorError(
    `${remote.label} is connected already, with another target or other settings: ${running}`,
    {
      hint: `Choose another name, or stop it first: ${remote.hints.stop}`,
    },
  );
}

export async function connect(project: Project, name: string, invocation: Invocation): Promise<Answer> {
  const { flags } = invocation;
  const changesIt = flags.names.some((flag) => TARGET_SETTINGS.includes(flag) || flag === '--relogin');
  // A saved server that does not run is read here, so that it starts in this folder.
  const isReusable = (each: NamedServer): boolean =>
    !isObserved(each) && (each.isActive || each.source !== 'catalog');
  const known = namesTarget(invocation) || changesIt ? undefined : project.find(name, isReusable);
  if (known) return connectTo(project, { name, flags, target: known.server.id, instance: known.instance });
  const target = await resolveNamed(invocation, name);
  for (const warning of target.warnings) project.front.note(`warning: ${warning}`);
  for (const note of notesOn(target)) project.front.note(note);
  return connectTo(project, { name, flags, target: await prepareTarget(target, flags) });
}
