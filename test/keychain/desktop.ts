// A login session of the test's own: a home, a D-Bus session and, once it is started, gnome-keyring.

import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { onEnd } from '../support/lifetime.ts';
import { folder, type Running, start } from '../support/process.ts';

const SECRETS = 'org.freedesktop.secrets';
const PASSWORD = 'a password for tests';

export interface Desktop {
  /** For a program in this session. Inspector chooses its own secret store, as it does for users. */
  options: { home: string; env: NodeJS.ProcessEnv };
  /** Starts gnome-keyring with the user's password, as a login does. It ends any that runs. */
  logIn: () => Promise<void>;
  /** Starts it without, as D-Bus does for a user who came by SSH. */
  startWithoutPassword: () => Promise<void>;
  stopKeyring: () => Promise<void>;
  lock: () => Promise<void>;
  /** Without a restart, after which a call that waited for a prompt would never be answered. */
  unlock: () => Promise<void>;
  /** The decoded values that Inspector has in the keyring, as libsecret's own tool finds them. */
  values: () => Promise<string[]>;
  /** Exists once the keyring has asked for its password. */
  promptFile: string;
}

/** The bus can start only what is in `services`, and none of the machine's programs. */
const busConfig = (home: string): string => `<busconfig>
  <type>session</type>
  <listen>unix:path=${home}/bus</listen>
  <servicedir>${home}/services</servicedir>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>`;

/** As a screen's lock does through PAM: a zero byte, then the length, the operation and the password. */
async function unlock(controlSocket: string): Promise<void> {
  const head = Buffer.alloc(13);
  for (const [index, value] of [12 + PASSWORD.length, 1, PASSWORD.length].entries())
    head.writeUInt32BE(value, 1 + 4 * index);
  const socket = connect(controlSocket);
  socket.write(Buffer.concat([head, Buffer.from(PASSWORD)]));
  const [answer] = (await once(socket, 'data')) as [Buffer];
  socket.destroy();
  expect(answer.readUInt32BE(4)).toBe(0);
}

/** Without `promptStaysOpen` there is no screen, and a prompt fails at once. */
export async function desktop({ promptStaysOpen = false } = {}): Promise<Desktop> {
  const home = folder();
  const promptFile = join(home, 'prompted');
  for (const name of ['services', 'run']) mkdirSync(join(home, name), { mode: 0o700 });
  writeFileSync(join(home, 'bus.conf'), busConfig(home));
  if (promptStaysOpen) {
    const name = 'org.gnome.keyring.SystemPrompter';
    const command = `/bin/sh -c "touch ${promptFile}; exec tail --pid=$PPID -s 0.1 -f /dev/null"`;
    writeFileSync(join(home, `services/${name}.service`), `[D-BUS Service]\nName=${name}\nExec=${command}\n`);
  }

  // The session lasts until its input ends.
  const shell = ['sh', '-c', 'echo "$DBUS_SESSION_BUS_ADDRESS"; exec cat'];
  const session = start(['dbus-run-session', `--config-file=${home}/bus.conf`, '--', ...shell], { home });
  const [address] = await session.waitFor('stdout', /^unix:\S+(?=\n)/);
  const env = {
    DBUS_SESSION_BUS_ADDRESS: address,
    XDG_RUNTIME_DIR: join(home, 'run'),
    MCP_INSPECTOR_SECRET_STORE: undefined,
  };
  const options = { home, env };
  let keyring: Running | undefined;

  const output = async (...command: string[]): Promise<string> => {
    const bare = { PATH: process.env.PATH, HOME: home, ...env };
    return (await promisify(execFile)(command[0] ?? '', command.slice(1), { env: bare, maxBuffer: 2 ** 24 }))
      .stdout;
  };
  const send = (to: string, ...words: string[]): Promise<string> =>
    output('dbus-send', '--session', '--print-reply', `--dest=${to}`, ...words);
  const isRunning = async (): Promise<boolean> =>
    (
      await send('org.freedesktop.DBus', '/', 'org.freedesktop.DBus.NameHasOwner', `string:${SECRETS}`)
    ).includes('true');

  async function stopKeyring(): Promise<void> {
    await keyring?.stop();
    await expect.poll(isRunning).toBe(false);
  }

  async function startKeyring(password?: string): Promise<void> {
    await stopKeyring();
    const flags = password === undefined ? [] : ['--unlock'];
    keyring = start(['gnome-keyring-daemon', '--foreground', '--components=secrets', ...flags], options);
    keyring.child.stdin.end(password);
    await expect.poll(isRunning).toBe(true);
  }

  onEnd(async () => {
    session.child.stdin.end();
    await session.done;
  });

  return {
    options,
    promptFile,
    stopKeyring,
    logIn: () => startKeyring(PASSWORD),
    startWithoutPassword: () => startKeyring(),
    unlock: () => unlock(join(home, 'run/keyring/control')),
    async lock() {
      const login = 'array:objpath:/org/freedesktop/secrets/collection/login';
      await send(SECRETS, '/org/freedesktop/secrets', 'org.freedesktop.Secret.Service.Lock', login);
    },
    async values() {
      const found = await output('secret-tool', 'search', '--all', 'service', 'Inspector for MCP');
      return Array.from(found.matchAll(/^secret = (.*)$/gm), ([, text = '']) =>
        Buffer.from(text, 'base64').toString(),
      );
    },
  };
}

/** The files under a folder that hold one of the secrets, as it is or in base64. */
export function filesWith(home: string, ...secrets: string[]): string[] {
  const forms = secrets.flatMap((secret) => [secret, Buffer.from(secret).toString('base64')]);
  return readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .filter(({ parentPath, name }) =>
      forms.some((form) => readFileSync(join(parentPath, name)).includes(form)),
    )
    .map(({ name }) => name);
}
