import type { ServerView } from '@inspector/api/views';
import { listsTasks, type Task } from '@inspector/protocol/task';
import { ListChecks, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { perform } from '../../shared/api/client.ts';
import { useCall } from '../../shared/api/query.ts';
import { select, useSelection } from '../../shared/navigation/selection.ts';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { EmptyState, NotLoaded } from '../../shared/ui/empty-state.tsx';
import { Listbox, useListbox } from '../../shared/ui/listbox.tsx';
import { Split } from '../../shared/ui/split.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { StatusBadge, TaskView } from './task-view.tsx';

/** A restarted server may give an id again. */
const keyOf = ({ row, taskId }: Task): string => `${row}:${taskId}`;
const choose = (task: Task): void => select({ item: keyOf(task) });
const pass = (task: Task): void => select({ item: keyOf(task) }, { passing: true });

function TaskList({ tasks, chosen }: { tasks: Task[]; chosen: Task }): ReactNode {
  const list = useListbox({ items: tasks, active: tasks.indexOf(chosen), onMove: pass, onChoose: choose });
  return (
    <Listbox list={list} label="Tasks" rowHeight={48} className="mt-1.5 flex-1">
      {(task) => (
        <div className="min-w-0">
          <div className="truncate font-mono text-sm">{visibleLine(task.name ?? task.taskId)}</div>{' '}
          <div className="flex items-center gap-1.5 text-xs text-muted">
            <StatusBadge task={task} />{' '}
            <span className="truncate">{visibleLine(task.statusMessage ?? '')}</span>
          </div>
        </div>
      )}
    </Listbox>
  );
}

export default function TasksTab({ server }: { server: ServerView }): ReactNode {
  const { item } = useSelection();
  const { data, error } = useCall('tasks.list', { server: server.id }, server.trace.revision);
  const tasks = data?.toReversed();
  const canList = server.status.state === 'connected' && listsTasks(server.handshake);
  const list = (): void => perform('tasks.refresh', { server: server.id });
  const chosen = tasks?.find((task) => keyOf(task) === item) ?? tasks?.[0];

  if (!tasks) return <NotLoaded error={error} />;
  if (!chosen) {
    return (
      <EmptyState
        icon={ListChecks}
        title="No tasks yet"
        action={canList && <Button onClick={list}>List the server's tasks</Button>}
      >
        {server.handshake?.era === 'modern'
          ? 'Run a tool. The server decides whether the call becomes a task.'
          : 'Run a tool that supports tasks with “As a task” switched on.'}
      </EmptyState>
    );
  }
  return (
    <Split id="tasks" label="Resize the list" first={{ defaultSize: 240, minSize: 150, maxSize: '50%' }}>
      <>
        <div className="flex h-9 shrink-0 items-center border-b pr-1.5 pl-3 text-sm text-muted">
          <span className="mr-auto truncate">
            {server.taskCount > tasks.length
              ? `The latest ${tasks.length.toLocaleString('en')}`
              : 'Newest first'}
          </span>
          {canList && <IconButton label="List the server's tasks" icon={RefreshCw} onClick={list} />}
        </div>
        <TaskList tasks={tasks} chosen={chosen} />
      </>
      <TaskView key={keyOf(chosen)} server={server} task={chosen} />
    </Split>
  );
}
