// The entry of each worker thread.

import { parentPort } from 'node:worker_threads';
import { serveTasks } from '@inspector/workers/threads';
import { VALIDATE } from '@inspector/workers/validate';
import { JUDGE } from '@inspector/collections/judge-task';
import { FIND_CREDENTIALS } from '@inspector/workspace/features/exports/find-task';

if (parentPort) serveTasks(parentPort, [VALIDATE, JUDGE, FIND_CREDENTIALS]);
