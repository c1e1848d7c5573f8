// The built executable in a real pseudo-terminal, inside a shell that reports how it left things.

import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { quoteCommand } from '@inspector/config/command-line';
import { expect } from 'vitest';
import { onEnd } from '../support/lifetime.ts';
import { folder, INSPECTOR } from '../support/process.ts';

export const hasTmux = spawnSync('tmux', ['-V']).status === 0;

export function openTui(args, { home = folder(), size = [80, 24], env = {}, redirect = '' } = {}) {
  const bare = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    SHELL: '/bin/sh',
    MCP_AUTO_OPEN_ENABLED: 'false',
    MCP_INSPECTOR_SECRET_STORE: 'file',
  };
  const tmux = (...words) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(home, 'tmux'), ...words], {
      env: { ...bare, ...env },
      encoding: 'utf8',
    });
  const line = `before=$(stty -g); ${quoteCommand([...INSPECTOR, '--tui', ...args], 'posix')} ${redirect}; code=$?
    [ "$before" = "$(stty -g)" ] && echo "exit $code, restored"; exec cat`;
  tmux('new-session', '-d', '-x', String(size[0]), '-y', String(size[1]), '-c', home, line);
  onEnd(() => void tmux('kill-server'));
  const screen = (...flags) => tmux('capture-pane', '-p', ...flags);
  return {
    home,
    tmux,
    screen,
    press: (...keys) => tmux('send-keys', ...keys),
    type: (text) => tmux('send-keys', '-l', text),
    sees: (pattern) => expect.poll(() => screen()).toMatch(pattern),
  };
}
