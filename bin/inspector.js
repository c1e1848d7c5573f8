#!/usr/bin/env -S node --
// Without the `--` above, Node takes an `--env-file` anywhere on the command line for its own.

if (!('getBuiltinModule' in process)) {
  console.error(`Inspector needs Node 20.19, or 22.3 or later. This is Node ${process.version}.`);
  process.exit(1);
}

try {
  await import('../dist/main.js');
} catch (error) {
  if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
  console.error(`${error.message}\nInspector is not built. In its checkout, run: npm run prepare`);
  process.exitCode = 1;
}
