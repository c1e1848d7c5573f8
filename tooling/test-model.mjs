// `npm run test:model [-- ARGS]`: installs llama.cpp and a small model, and runs test/model on them.

import { existsSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { installFromCondaForge, runSuite } from './suites.mjs';
import { root, run } from './workspace.mjs';

const MODEL = process.env.TEST_MODEL ?? 'HuggingFaceTB/SmolLM2-135M-Instruct';
const PACKAGES = ['llama.cpp=9222=cpu*', 'gguf', 'huggingface_hub', 'safetensors', 'ml_dtypes'];
const prefix = installFromCondaForge('llama', ...PACKAGES);
const weights = join(root, '.cache/models', `${basename(MODEL)}.gguf`);
const [server, python] = ['llama-server', 'python'].map((name) => join(prefix, 'bin', name));

if (!existsSync(weights)) {
  mkdirSync(join(root, '.cache/models'), { recursive: true });
  process.env.HF_HOME ??= join(root, '.cache/huggingface');
  run(python, ['test/model/to-gguf.py', MODEL, weights]);
}

Object.assign(process.env, { TEST_LLAMA_SERVER: server, TEST_WEIGHTS: weights });
runSuite('model');
