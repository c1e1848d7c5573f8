import type { WorkspaceView } from '@inspector/api/views';
import { useMutation } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWorkspace } from '../../shared/api/workspace.ts';
import { showError } from '../../shared/ui/toast.tsx';
import { addServer } from '../../shared/server/actions.ts';

/** The samples that are not in the list yet. Trying one saves nothing. */
export function Samples({ className }: { className: string }): ReactNode {
  const { samples, servers } = useWorkspace();
  const start = useMutation({
    mutationFn: ({ name, config }: WorkspaceView['samples'][number]) =>
      addServer({ name, config, save: false }, true, 'tools'),
    onError: showError,
  });
  const offered = samples.filter(({ name }) => !servers.some((server) => server.name === name));
  if (offered.length === 0) return null;
  return (
    <section aria-label="Samples" className={className}>
      <h2 className="px-2 pb-1 text-sm font-medium text-muted">Try a sample</h2>
      {offered.map((sample) => (
        <button
          key={sample.name}
          type="button"
          title={sample.description}
          disabled={start.isPending}
          onClick={() => start.mutate(sample)}
          className="flex w-full cursor-pointer gap-2 rounded-md px-2 py-1.5 text-left hover:bg-hover"
        >
          <Play aria-hidden size={13} className="mt-1 shrink-0 text-accent" />
          <span>
            <span className="block font-medium">{sample.name}</span>{' '}
            <span
              className={`block text-sm text-muted ${servers.length > 0 ? '[@media(max-height:760px)]:sr-only' : ''}`}
            >
              {sample.description}
            </span>
          </span>
        </button>
      ))}
    </section>
  );
}
