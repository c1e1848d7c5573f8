import { hostLabel } from '@inspector/hosts/ids';
import type { HostFinding } from '@inspector/checks/hosts/review';
import type { Patch } from '@inspector/checks/hosts/tool';
import type { Rule } from '@inspector/checks/hosts/rule';
import { RULES } from '@inspector/checks/hosts/rules';
import { pathText } from '@inspector/json/text';
import { formatJson } from '@inspector/json/format';
import { Button } from '../../shared/ui/button.tsx';
import { Badge } from '../../shared/ui/labels.tsx';
import { CopyButton } from '../../shared/ui/copy-button.tsx';
import { SeverityIcon } from '../../shared/ui/finding-list.tsx';
import { visible } from '../../shared/ui/visible.ts';
import { type ReactNode, useState } from 'react';

const PAGE = 50;
const MAX_SHOWN_LENGTH = 20_000;

function PatchView({ patch: { path, json } }: { patch: Patch }): ReactNode {
  const place = <code className="text-xs">{visible(pathText(path))}</code>;
  if (json === undefined) return <p className="text-sm text-muted">Remove {place}</p>;
  const text = formatJson(json);
  return (
    <div className="rounded-md bg-panel">
      <div className="flex items-center gap-2 pt-0.5 pr-0.5 pl-2 text-sm text-muted">
        <span className="min-w-0 flex-1">Set {place} to</span>
        <CopyButton label="Copy the fragment" text={text} />
      </div>
      <pre tabIndex={0} className="max-h-40 overflow-y-auto px-2 pb-1.5 text-sm whitespace-pre-wrap">
        {visible(text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text)}
      </pre>
    </div>
  );
}

/** `owner/name#12` for a thread, and otherwise the name of the page or file. */
function sourceName(url: string): string {
  const [, repository, number] = /github\.com\/([^/]+\/[^/]+)\/(?:issues|pull)\/(\d+)/.exec(url) ?? [];
  return repository ? `${repository}#${number}` : url.slice(url.lastIndexOf('/') + 1);
}

function Sources({ rule: { sources, checked } }: { rule: Rule }): ReactNode {
  return sources.length === 0 ? null : (
    <>
      {sources.map((url) => (
        <a
          key={url}
          href={url}
          target="_blank"
          rel="noreferrer"
          className="text-accent underline decoration-accent/30 hover:decoration-accent"
        >
          {sourceName(url)}
        </a>
      ))}
      <span>checked {checked}</span>
    </>
  );
}

function FindingCard({ finding, actions }: { finding: HostFinding; actions: ReactNode }): ReactNode {
  const { severity, message, verdicts, fix, patch } = finding;
  const rule = RULES.get(finding.rule);
  return (
    <li className="flex items-start gap-2 border-b px-3.5 py-2.5">
      <SeverityIcon severity={severity} className="mt-[3.5px]" />
      <div className="flex min-w-0 flex-1 flex-col gap-1 wrap-anywhere">
        <p className="font-medium">{visible(message)}</p>
        <div>
          {verdicts.map(
            ({ host, effect, unverified }, index) =>
              effect && (
                <p key={index} className="text-muted">
                  <span className="text-ink">{hostLabel(host)}</span> {effect}{' '}
                  {unverified && <Badge title="No source for this could be opened">unverified</Badge>}
                </p>
              ),
          )}
        </div>
        <p>{visible(fix)}</p>
        {patch && <PatchView patch={patch} />}
        <p className="flex flex-wrap gap-x-3 text-xs text-muted">
          <code>{finding.rule}</code>
          {rule && <Sources rule={rule} />}
        </p>
      </div>
      {actions && <div className="-my-0.5 flex shrink-0 items-center gap-1">{actions}</div>}
    </li>
  );
}

/** `children` gives the buttons of a finding. */
export function FindingCards<Found extends HostFinding>({
  findings,
  children,
}: {
  findings: readonly Found[];
  children?: (finding: Found) => ReactNode;
}): ReactNode {
  const [shown, setShown] = useState(PAGE);
  if (findings.length === 0) return null;
  return (
    <>
      <ul>
        {findings.slice(0, shown).map((finding, index) => (
          <FindingCard key={index} finding={finding} actions={children?.(finding)} />
        ))}
      </ul>
      {findings.length > shown && (
        <Button size="sm" className="m-3 self-start" onClick={() => setShown(shown + 4 * PAGE)}>
          Show more of {findings.length.toLocaleString('en')}
        </Button>
      )}
    </>
  );
}
