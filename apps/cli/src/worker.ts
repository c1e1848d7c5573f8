// The entry of each worker thread.

import { serveTasks } from '@inspector/client/threads';
import { VALIDATE } from '@inspector/client/validate';
import { JUDGE } from '@inspector/collections/judge-task';

serveTasks([VALIDATE, JUDGE]);
