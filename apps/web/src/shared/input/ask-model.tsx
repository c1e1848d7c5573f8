import { useMutation } from '@tanstack/react-query';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEndpoint } from '../api/chat-endpoint.ts';
import { call } from '../api/client.ts';
import { Button } from '../ui/button.tsx';
import { useAnswering } from '../ui/repeats.ts';
import { showError } from '../ui/toast.tsx';

/** The click is the approval: it sends a server's sampling request to the chosen model. */
export function AskModel({ server, input }: { server: string; input: number }): ReactNode {
  const endpoint = useEndpoint().data?.endpoint;
  const { mutate, isPending } = useMutation({
    mutationFn: () => call('chat.sample', { server, input }),
    onError: showError,
  });
  const { isPaused } = useAnswering();
  if (!endpoint) return null;
  return (
    <Button
      variant="ghost"
      size="sm"
      icon={Sparkles}
      disabled={isPending || isPaused}
      title={`Send this request to ${endpoint.model} at ${endpoint.baseUrl}`}
      onClick={() => mutate()}
    >
      {isPending ? 'Asking…' : 'Ask the model'}
    </Button>
  );
}
