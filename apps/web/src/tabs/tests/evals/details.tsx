import type { EvalCell } from '@inspector/api/evals';
import type { Item } from '@inspector/display/items';
import { type ReactNode, useState } from 'react';
import { EmptyState } from '../../../shared/ui/empty-state.tsx';
import { TabBar } from '../../../shared/ui/tabs.tsx';
import { type Editing, FileEditor } from '../editing/file-parts.tsx';
import { ChoiceMatrix } from './choice-matrix.tsx';
import { DescriptionsPane } from './descriptions-pane.tsx';
import { RunsPane } from './runs-pane.tsx';
import type { Descriptions } from './use-descriptions.ts';

export type Pane = 'runs' | 'choices' | 'descriptions' | 'file';

const NO_MARKS: never[] = [];

interface DetailsProps {
  editing: Editing;
  pane: Pane;
  onPane: (pane: Pane) => void;
  /** Those of the prompts as they are now. */
  cells: EvalCell[];
  chosen: EvalCell | undefined;
  tools: Item[];
  descriptions: Descriptions;
  onRun: (() => void) | undefined;
}

export function Details({
  editing,
  pane,
  onPane,
  cells,
  chosen,
  tools,
  descriptions,
  onRun,
}: DetailsProps): ReactNode {
  const [tool, setTool] = useState<string>();
  const editTool = (name: string): void => {
    setTool(name);
    onPane('descriptions');
  };
  return (
    <TabBar<Pane>
      label="Details of the prompts"
      value={pane}
      onChange={onPane}
      tabs={[
        { id: 'runs', title: 'Runs' },
        { id: 'choices', title: 'Tool choice' },
        { id: 'descriptions', title: 'Descriptions', count: descriptions.edits.length || undefined },
        { id: 'file', title: 'File' },
      ]}
    >
      {pane === 'runs' &&
        (chosen ? (
          <RunsPane key={`${chosen.id} ${chosen.name} ${chosen.model}`} editing={editing} cell={chosen} />
        ) : (
          <EmptyState title="No runs yet">Each run's conversation is shown here.</EmptyState>
        ))}
      {pane === 'choices' && <ChoiceMatrix cells={cells} onEdit={editTool} />}
      {pane === 'descriptions' && (
        <DescriptionsPane
          tools={tools}
          chosen={tool ?? descriptions.edits[0]?.[0] ?? chosen?.choices[0]?.expected ?? undefined}
          onChoose={setTool}
          descriptions={descriptions}
          onRun={onRun}
        />
      )}
      {pane === 'file' && <FileEditor editing={editing} marks={editing.outline?.errors ?? NO_MARKS} />}
    </TabBar>
  );
}
