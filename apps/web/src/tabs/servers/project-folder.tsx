import { type ReactNode, useState } from 'react';
import { Button } from '../../shared/ui/button.tsx';
import { TextInput } from '../../shared/ui/inputs.tsx';
import { Field } from '../../shared/ui/fields.tsx';

interface ProjectFolderProps {
  project: string | undefined;
  /** Where Inspector was started. */
  currentFolder: string | undefined;
  onChange: (project: string) => void;
}

/** A browser does not tell where an uploaded file is, and pasted text is from nowhere. */
export function ProjectFolder({ project = '', currentFolder, onChange }: ProjectFolderProps): ReactNode {
  const [typed, setTyped] = useState(project);
  const choose = (folder: string): void => {
    setTyped(folder);
    if (folder !== project) onChange(folder);
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        choose(typed);
      }}
      className="shrink-0 border-b px-4 py-2"
    >
      <Field label="Project folder">
        {(id) => (
          <div className="flex gap-2">
            <TextInput
              mono
              id={id}
              placeholder="The folder that relative paths start from"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
              onBlur={() => choose(typed)}
              className="min-w-0 flex-1 placeholder:font-sans"
            />
            {currentFolder && (
              <Button title={currentFolder} onClick={() => choose(currentFolder)}>
                Where Inspector runs
              </Button>
            )}
          </div>
        )}
      </Field>
    </form>
  );
}
