import type { ServerView } from '@inspector/api/views';
import { listsTasks, type Task } from '@inspector/protocol/task';
import { ListChecks, RefreshCw } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId } from 'react';
import { api, serverPath } from '../../shared/api/client.ts';
import { useLiveQuery } from '../../shared/api/live-query.ts';
import { select, useSelection } from '../../shared/navigation/selection.ts';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { EmptyState, Loading } from '../../shared/ui/empty-state.tsx';
import { Split } from '../../shared/ui/split.tsx';
import { showError } from '../../shared/ui/toast.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { StatusBadge, TaskView } from './task-view.tsx';

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** A restarted server may give an id again. */
const keyOf = ({ row, taskId }: Task): string => `${row}:${taskId}`;
const choose = (task: Task | undefined): void => task && select({ item: keyOf(task) });

function TaskList({ tasks, chosen }: { tasks: Task[]; chosen: Task }): ReactNode {
  const prefix = useId();
  const at = tasks.indexOf(chosen);
  useEffect(() => {
    document.getElementById(prefix + at)?.scrollIntoView({ block: 'nearest' });
  }, [prefix, at]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    choose(tasks[at + step]);
  };
  return (
    <div
      role="listbox"
      aria-label="Tasks"
      aria-activedescendant={prefix + at}
      tabIndex={0}
      onKeyDown={onKeyDown}
      className="min-h-0 flex-1 overflow-y-auto"
    >
      {tasks.map((task, index) => (
        <div
          key={keyOf(task)}
          id={prefix + index}
          role="option"
          aria-selected={index === at}
          onPointerDown={() => choose(task)}
          className="h-12 cursor-pointer px-3 py-1.5 select-none [content-visibility:auto] hover:bg-hover aria-selected:bg-selected"
        >
          <div className="truncate font-mono text-sm">{visibleLine(task.name ?? task.taskId)}</div>{' '}
          <div className="flex items-center gap-1.5 text-xs text-muted">
            <StatusBadge task={task} />{' '}
            <span className="truncate">{visibleLine(task.statusMessage ?? '')}</span>
          </div>
        </div>
      ))}
    </div>
  );
}

export default function TasksTab({ server }: { server: ServerView }): ReactNode {
  const { item } = useSelection();
  const path = serverPath(server.id, 'tasks');
  const { data: tasks, error } = useLiveQuery(['tasks', server.id], server.trace.revision, async () =>
    (await api<{ tasks: Task[] }>('GET', path)).tasks.toReversed(),
  );
  const canList = server.status.state === 'connected' && listsTasks(server.handshake);
  const list = (): void => void api('POST', `${path}/list`).catch(showError);
  const chosen = tasks?.find((task) => keyOf(task) === item) ?? tasks?.[0];

  if (!tasks) return error ? <EmptyState title={error.message} /> : <Loading />;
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
