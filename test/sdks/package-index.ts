// A Python package index on loopback, with one small server in it. It answers only when the test lets it.

import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { listen } from '../support/network.ts';
import { folder } from '../support/process.ts';
import { UV_PYTHON } from './depots.ts';

const WHEEL = 'relay-1.0.0-py3-none-any.whl';
const PROJECT = `
[project]
name = "relay"
version = "1.0.0"
scripts = { relay = "relay:main" }

[build-system]
requires = ["uv_build>=0.12,<0.13"]
build-backend = "uv_build"
`;
/** It becomes the command that follows it, so any fixture can be the server. */
const MODULE = 'import os, sys\n\ndef main():\n    os.execv(sys.argv[1], sys.argv[1:])\n';

function buildWheel() {
  const project = folder();
  mkdirSync(join(project, 'src/relay'), { recursive: true });
  writeFileSync(join(project, 'pyproject.toml'), PROJECT);
  writeFileSync(join(project, 'src/relay/__init__.py'), MODULE);
  // uv mentions a download only above 1 MiB.
  writeFileSync(join(project, 'src/relay/ballast'), randomBytes(2_000_000));
  execFileSync('uv', ['build', '--quiet', '--wheel', '--offline', '--no-cache', '--python', UV_PYTHON], {
    cwd: project,
  });
  return readFileSync(join(project, 'dist', WHEEL));
}

function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}

export async function packageIndex() {
  const wheel = buildWheel();
  const [listing, download] = [gate(), gate()];
  async function answer({ url }, response) {
    await listing.opened;
    if (url === '/simple/relay/') {
      const link = `<a href="/${WHEEL}" data-core-metadata="true">${WHEEL}</a>`;
      response.writeHead(200, { 'content-type': 'text/html' }).end(link);
    } else if (url === `/${WHEEL}.metadata`)
      response.end('Metadata-Version: 2.3\nName: relay\nVersion: 1.0.0\n');
    else if (url === `/${WHEEL}`) {
      response.writeHead(200, { 'content-length': wheel.length }).write(wheel.subarray(0, 1000));
      await download.opened;
      response.end(wheel.subarray(1000));
    } else response.writeHead(404).end();
  }
  const server = createServer((request, response) => void answer(request, response));
  const UV_DEFAULT_INDEX = `http://${await listen(server)}/simple`;
  return {
    /** With a cache of its own, which is empty. */
    env: () => ({ UV_DEFAULT_INDEX, UV_PYTHON, UV_CACHE_DIR: folder(), UV_HTTP_TIMEOUT: '600' }),
    beginDownloads: listing.open,
    endDownloads: download.open,
  };
}
