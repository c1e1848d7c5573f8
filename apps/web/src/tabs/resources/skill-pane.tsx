import type { FileReport, SkillReport, SkillView, VerifiedSkill } from '@inspector/api/skills';
import type { ServerView } from '@inspector/api/views';
import { formatBytes } from '@inspector/display/format';
import { pathInSkill } from '@inspector/display/skill-text';
import { readsDirectories } from '@inspector/protocol/extensions';
import { ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCall } from '../../shared/api/query.ts';
import { Button } from '../../shared/ui/button.tsx';
import { NotLoaded } from '../../shared/ui/empty-state.tsx';
import { ErrorNotice, FindingList, Notice } from '../../shared/ui/finding-list.tsx';
import { Segmented } from '../../shared/ui/inputs.tsx';
import { Badge, type Tone } from '../../shared/ui/labels.tsx';
import { Listbox, useListbox } from '../../shared/ui/listbox.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';
import { JsonView } from '../../shared/viewers/json-view.tsx';
import { ResultView } from '../../shared/viewers/result-view.tsx';

type Verdict = SkillReport['outcome'] | FileReport['status'] | 'unlisted';

const VERDICTS: Record<Verdict, [string, Tone]> = {
  verified: ['verified', 'good'],
  failed: ['failed', 'bad'],
  mismatch: ['mismatch', 'bad'],
  'read-error': ['unreadable', 'bad'],
  incomplete: ['incomplete', 'warn'],
  unverifiable: ['no digest', 'warn'],
  unlisted: ['not in the entry', 'warn'],
};
const ROW_HEIGHT = 24;
const MOST_ROWS = 6.5;

export function VerdictBadge({ verdict }: { verdict: Verdict | undefined }): ReactNode {
  // Over a selected row its tint would have too little contrast.
  return (
    verdict && (
      <span className="flex shrink-0 rounded bg-canvas">
        <Badge tone={VERDICTS[verdict][1]}>{VERDICTS[verdict][0]}</Badge>
      </span>
    )
  );
}

interface SkillProps {
  server: ServerView;
  /** Changes when all is to be read again. */
  round: string;
  skill: SkillView;
  verified: VerifiedSkill | undefined;
}

/** Those of the entry, or of the server's directory. A file is read only once it is chosen. */
function Files({ server, round, skill, verified, isLive }: SkillProps & { isLive: boolean }): ReactNode {
  const [chosen, setChosen] = useState(skill.uri);
  const directory = useCall('skills.browse', isLive ? { server: server.id, uri: skill.uri } : null, round);
  const read = useCall('skills.read', { server: server.id, uri: chosen }, round);
  const listed = new Map(skill.files?.map((file) => [file.uri, file]));
  const items = isLive
    ? (directory.data?.entries ?? []).flatMap(({ uri, isDirectory }) => (isDirectory ? [] : uri))
    : [...new Set([skill.uri, ...listed.keys()])];
  const list = useListbox({
    items,
    active: items.indexOf(chosen),
    onMove: (uri) => setChosen(uri),
    onChoose: setChosen,
  });
  const verdictOf = (uri: string): Verdict | undefined =>
    skill.files && !listed.has(uri)
      ? 'unlisted'
      : verified?.report.files.find((file) => file.uri === uri)?.status;
  return (
    <>
      <ErrorNotice error={directory.error} />
      {directory.data?.problem && <Notice severity="warning">{visible(directory.data.problem)}</Notice>}
      <div className="shrink-0 border-b py-1">
        <Listbox
          list={list}
          label="Files"
          rowHeight={ROW_HEIGHT}
          style={{ height: ROW_HEIGHT * Math.min(items.length, MOST_ROWS) }}
        >
          {(uri) => {
            const size = listed.get(uri)?.size;
            return (
              <>
                <span className="mr-auto truncate font-mono text-sm">
                  {visibleLine(pathInSkill(skill.uri, uri))}
                </span>{' '}
                <VerdictBadge verdict={verdictOf(uri)} />{' '}
                <span className="w-16 shrink-0 text-right text-xs text-muted">
                  {size !== undefined && formatBytes(size)}
                </span>
              </>
            );
          }}
        </Listbox>
      </div>
      <div className="flex min-h-32 flex-1 flex-col">
        {read.data && !read.error ? (
          <ResultView key={chosen} method="resources/read" text={read.data.text} />
        ) : (
          <NotLoaded error={read.error} />
        )}
      </div>
    </>
  );
}

export function SkillPane({
  onVerify,
  ...props
}: SkillProps & { onVerify: (() => void) | undefined }): ReactNode {
  const { server, skill, verified } = props;
  const hasDirectory = readsDirectories(server.handshake);
  const [view, setView] = useState<'files' | 'directory' | 'entry'>(
    !skill.files && hasDirectory ? 'directory' : 'files',
  );
  return (
    <section aria-label="Skill" className="flex min-h-0 flex-1 flex-col overflow-y-auto">
      <div className="shrink-0 border-b px-3 py-2">
        <div className="flex items-center gap-2">
          <h2 className="truncate font-mono font-semibold">{visibleLine(skill.name || skill.uri)}</h2>
          <VerdictBadge verdict={verified?.report.outcome} />
          <Button
            variant="primary"
            icon={ShieldCheck}
            className="ml-auto"
            disabled={!onVerify}
            onClick={onVerify}
          >
            Verify
          </Button>
        </div>
        <p className="line-clamp-3 wrap-anywhere text-muted">{visible(skill.description)}</p>
        <div className="mt-2 flex items-center gap-3">
          <Segmented
            label="View"
            value={view}
            onChange={setView}
            options={[
              { value: 'files', label: 'Files' },
              ...(hasDirectory ? [{ value: 'directory' as const, label: 'Directory' }] : []),
              { value: 'entry', label: 'Entry' },
            ]}
          />
          <code className="truncate text-xs text-muted">{visibleLine(skill.uri)}</code>
        </div>
      </div>
      {verified?.report.incomplete && <Notice severity="warning">{verified.report.incomplete}</Notice>}
      <FindingList findings={verified?.findings ?? skill.findings} />
      {view === 'entry' ? <JsonView text={skill.text} /> : <Files {...props} isLive={view === 'directory'} />}
    </section>
  );
}
