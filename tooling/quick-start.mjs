// Plugins of the bundler that give Node less to do at each start.

import { join } from 'node:path';
import { root } from './workspace.mjs';

const BUILTIN_IMPORT = /^import (?:(\w[\w$]*),? ?)?(?:\* as ([\w$]+) |\{([^}]*)\} )?from "(node:[\w/]+)";$/gm;

/**
 * To import a built-in module, Node reads every one of its exports, and so loads what they would load on demand:
 * `node:http` brings all of `fetch`, and `node:fs` the streams. `getBuiltinModule` reads none.
 */
export const builtinsOnDemand = () => ({
  name: 'builtins-on-demand',
  renderChunk: (code) =>
    code.replaceAll(BUILTIN_IMPORT, (_line, whole, namespace, names, id) =>
      [whole, namespace, names && `{${names.replaceAll(' as ', ': ')}}`]
        .filter(Boolean)
        .map((binding) => `const ${binding} = globalThis.process.getBuiltinModule("${id}");`)
        .join(' '),
    ),
});

/** V8 compiles a `function` in brackets at once. An arrow it reads twice: to find its end, and when it is called. */
export const eagerModules = () => ({
  name: 'eager-modules',
  renderChunk: (code) =>
    code.replaceAll(/__commonJSMin\(\(\(([^()]*)\) => \{/g, '__commonJSMin((function ($1) {'),
});

/** For `http2`, `https`, `trustProxy`, a plugin's range of versions, `injectWS`, and a socket's client and compression. */
export const leanFastify = () => ({
  name: 'lean-fastify',
  resolveId: {
    filter: { id: /^(?:(?:node:)?(?:http2|https|tls|zlib)|@fastify\/proxy-addr|semver|duplexify)$/ },
    handler: (_id, importer) =>
      /node_modules[\\/](?:fastify|@fastify[\\/]websocket|ws)[\\/]/.test(importer)
        ? join(root, 'tooling/left-out.cjs')
        : null,
  },
});
