// `npm run test:model [-- ARGS]`: installs llama.cpp and a small model, and runs test/model on them.

import { existsSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root, run } from './workspace.mjs';

const MODEL = process.env.TEST_MODEL ?? 'HuggingFaceTB/SmolLM2-135M-Instruct';
const prefix = join(root, '.cache/llama');
const weights = join(root, '.cache/models', `${basename(MODEL)}.gguf`);
const [server, python] = ['llama-server', 'python'].map((name) => join(prefix, 'bin', name));

if (!existsSync(server)) {
  const packages = ['llama.cpp=9222=cpu*', 'gguf', 'huggingface_hub', 'safetensors', 'ml_dtypes'];
  run('micromamba', [
    'create',
    '--quiet',
    '--yes',
    '--prefix',
    prefix,
    '--channel',
    'conda-forge',
    ...packages,
  ]);
}
if (!existsSync(weights)) {
  mkdirSync(join(root, '.cache/models'), { recursive: true });
  process.env.HF_HOME ??= join(root, '.cache/huggingface');
  run(python, ['test/model/to-gguf.py', MODEL, weights]);
}

Object.assign(process.env, { TEST_LLAMA_SERVER: server, TEST_WEIGHTS: weights });
run(process.execPath, [
  'tooling/node_modules/vitest/vitest.mjs',
  'run',
  '--project=model',
  ...process.argv.slice(2),
]);
