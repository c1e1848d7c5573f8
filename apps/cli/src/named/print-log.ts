import { isUnread, printLine, visible, write } from '../terminal.ts';
import { type LogQuery, shortLog, wholeLog } from './actions/log.ts';
import type { Remote } from './project.ts';

export async function printLog(remote: Remote, query: LogQuery & { follows: boolean }): Promise<void> {
  const { isExact, isFull } = remote.front;
  const { stdout } = process;
  if (!isExact && !isFull && !query.follows) return printLine(await shortLog(remote, query));
  // A stream that never ends cannot be one value, so it has a line for each row.
  const isOneValue = isExact && !query.follows;
  const start = `{"result":{"server":${JSON.stringify(remote.server.name)},"exchanges":[`;
  let count = 0;
  for await (const rows of wholeLog(remote, query)) {
    if (isOneValue) await write(stdout, visible((count++ === 0 ? start : ',') + rows.join(',')));
    else await printLine(rows.join('\n'));
    // The reader has had enough, as `head` does.
    if (isUnread(stdout)) return;
  }
  if (isOneValue) await printLine(`${count === 0 ? start : ''}]}}`);
}
