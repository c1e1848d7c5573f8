import type { Item } from '@inspector/display/items';
import { Play, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../shared/ui/button.tsx';
import { CopyButton } from '../../../shared/ui/copy-button.tsx';
import { EmptyState } from '../../../shared/ui/empty-state.tsx';
import { CONTROL, Select } from '../../../shared/ui/inputs.tsx';
import { visible, visibleLine } from '../../../shared/ui/visible.ts';
import type { Descriptions } from './use-descriptions.ts';

interface DescriptionsPaneProps {
  tools: Item[];
  chosen: string | undefined;
  onChoose: (tool: string) => void;
  descriptions: Descriptions;
  /** Absent while nothing can be run. */
  onRun: (() => void) | undefined;
}

export function DescriptionsPane({
  tools,
  chosen,
  onChoose,
  descriptions,
  onRun,
}: DescriptionsPaneProps): ReactNode {
  const tool = tools.find(({ key }) => key === chosen) ?? tools[0];
  if (!tool) return <EmptyState title="The server lists no tools" />;
  const { name, description = '' } = tool;
  const edits = new Map(descriptions.edits);
  const edited = edits.get(name);
  return (
    <div className="flex min-h-0 flex-1 flex-col gap-2 overflow-y-auto p-3">
      <div className="flex shrink-0 flex-wrap items-center gap-1">
        <Select
          aria-label="Tool"
          className="mr-auto max-w-72 font-mono text-sm"
          value={name}
          onChange={({ target }) => onChoose(target.value)}
        >
          {tools.map((each) => (
            <option key={each.id} value={each.name}>
              {visibleLine(each.name)}
              {edits.has(each.name) && ' (edited)'}
            </option>
          ))}
        </Select>
        {descriptions.undo && (
          <Button size="sm" variant="ghost" icon={Undo2} onClick={descriptions.undo}>
            Undo
          </Button>
        )}
        <Button
          size="sm"
          variant="ghost"
          disabled={edited === undefined}
          onClick={() => descriptions.revert(name)}
        >
          Revert
        </Button>
        <CopyButton label="Copy the description" text={edited ?? description} />
        <Button size="sm" icon={Play} disabled={!onRun} onClick={onRun}>
          Run again
        </Button>
      </div>
      <textarea
        aria-label="Description for the model"
        value={edited ?? description}
        // So that the pane stays on this tool, whatever the next results suggest.
        onFocus={() => onChoose(name)}
        onChange={({ target }) => descriptions.edit(name, target.value)}
        className={`${CONTROL} field-sizing-content min-h-16 shrink-0 resize-none py-1`}
      />
      <p className="text-sm whitespace-pre-wrap wrap-anywhere text-muted">
        {edited === undefined
          ? 'Edit it, and run again to see before and after. The server is not changed.'
          : `The server still says: ${visible(description) || 'nothing'}`}
      </p>
    </div>
  );
}
