// The entry of each worker thread.

import { parentPort } from 'node:worker_threads';
import { serveTasks } from '@inspector/workers/threads';
import { VALIDATE } from '@inspector/workers/validate';
import { VALIDATE_EACH } from '@inspector/workers/validate-each';
import { JUDGE } from '@inspector/collections/judge-task';
import { FIND_CREDENTIALS } from '@inspector/workspace/features/exports/find-task';

if (parentPort) serveTasks(parentPort, [VALIDATE, VALIDATE_EACH, JUDGE, FIND_CREDENTIALS]);
