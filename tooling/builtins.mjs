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
