import { hostLabel } from '@inspector/hosts/ids';
import type { CheckFinding } from '@inspector/api/checks';
import type { ServerView } from '@inspector/api/views';
import { extentText, type Group, groupFindings, placesOf } from '@inspector/display/check-groups';
import { plural } from '@inspector/display/format';
import { FINDINGS, isFindingId } from '@inspector/checks/findings/finding';
import { withInvisibleShown } from '@inspector/checks/safety/hidden';
import type { Patch } from '@inspector/checks/hosts/tool';
import type { Rule } from '@inspector/checks/hosts/rule';
import { RULES } from '@inspector/checks/hosts/rules';
import { pathText } from '@inspector/json/text';
import { formatJson } from '@inspector/json/format';
import { Button } from '../../shared/ui/button.tsx';
import { Badge } from '../../shared/ui/labels.tsx';
import { CopyButton } from '../../shared/ui/copy-button.tsx';
import { SeverityIcon } from '../../shared/ui/finding-list.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';
import { DiffView } from '../../shared/viewers/diff-view.tsx';
import { type ReactNode, useMemo, useState } from 'react';
import { IgnoreDialog } from './ignore-dialog.tsx';

const PAGE = 50;
const FIRST_PLACES = 3;
const FIRST_TOOLS = 30;
const LINK = 'cursor-pointer text-accent hover:underline';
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

function Evidence({ finding: { exchange, diff } }: { finding: CheckFinding }): ReactNode {
  if (diff)
    return (
      <DiffView
        before={withInvisibleShown(diff.before)}
        after={withInvisibleShown(diff.after)}
        beforeLabel="Snapshot"
        afterLabel="Now"
      />
    );
  return (
    exchange && (
      <pre
        tabIndex={0}
        className="max-h-28 overflow-y-auto rounded-md bg-panel px-2 py-1.5 text-xs whitespace-pre-wrap"
      >
        {exchange.map(visibleLine).join('\n')}
      </pre>
    )
  );
}

/** `owner/name#12` for a thread, and otherwise the name of the page or file. */
function sourceName(url: string): string {
  const [, repository, number] = /github\.com\/([^/]+\/[^/]+)\/(?:issues|pull)\/(\d+)/.exec(url) ?? [];
  return repository ? `${repository}#${number}` : url.slice(url.lastIndexOf('/') + 1);
}

const Link = ({ url, children }: { url: string; children: string }): ReactNode => (
  <a
    href={url}
    target="_blank"
    rel="noreferrer"
    className="text-accent underline decoration-accent/30 hover:decoration-accent"
  >
    {children}
  </a>
);

function Sources({ rule: { sources, checked } }: { rule: Rule }): ReactNode {
  return sources.length === 0 ? null : (
    <>
      {sources.map((url) => (
        <Link key={url} url={url}>
          {sourceName(url)}
        </Link>
      ))}
      <span>checked {checked}</span>
    </>
  );
}

/** The first sentence of what the reference says, which is written in Markdown. */
function headingOf(id: string): string {
  const summary = RULES.get(id)?.summary ?? (isFindingId(id) ? FINDINGS[id].means : '');
  return summary.replace(/(?<=\.) .*/s, '').replaceAll('`', '');
}

interface Actions<Found> {
  /** Makes the names of tools links. */
  onTool?: (name: string) => void;
  /** Makes the rule's id a link. */
  onRule?: (rule: string) => void;
  /** Gives the buttons of one place. */
  children?: (finding: Found) => ReactNode;
}

function ToolNames({ names, onTool }: { names: string[]; onTool?: (name: string) => void }): ReactNode {
  const [shown, setShown] = useState(FIRST_TOOLS);
  return (
    <p className="flex flex-wrap gap-x-3 text-sm">
      {names.slice(0, shown).map((name) => {
        const text = <code>{visibleLine(name.slice(0, 100))}</code>;
        return onTool ? (
          <button key={name} type="button" className={LINK} onClick={() => onTool(name)}>
            {text}
          </button>
        ) : (
          <span key={name}>{text}</span>
        );
      })}
      {names.length > shown && (
        <button type="button" className={LINK} onClick={() => setShown(shown + 10 * PAGE)}>
          and {(names.length - shown).toLocaleString('en')} more
        </button>
      )}
    </p>
  );
}

interface CardProps<Found> extends Actions<Found> {
  group: Group<Found>;
  onIgnore: (() => void) | undefined;
}

function FindingCard<Found extends CheckFinding>(props: CardProps<Found>): ReactNode {
  const { group, onIgnore, onRule, onTool, children } = props;
  const [{ severity, verdicts, fix, rule: id, spec }] = group;
  const rule = RULES.get(id);
  const places = useMemo(() => placesOf(group), [group]);
  // The places of a rule say much the same. What was measured or called is news each time.
  const [shown, setShown] = useState(rule ? FIRST_PLACES : PAGE);
  const [only] = places.length === 1 ? places : [];
  return (
    <li className="flex items-start gap-2 border-b px-3.5 py-2.5">
      <SeverityIcon severity={severity} className="mt-[3.5px]" />
      <div className="flex min-w-0 flex-1 flex-col gap-1 wrap-anywhere">
        {!only && !spec && (
          <p className="font-medium">
            {headingOf(id)} <span className="font-normal text-muted">{extentText(group)}</span>
          </p>
        )}
        {places.slice(0, shown).map(({ first, message, tools }, index) => (
          <div key={index} className={`flex flex-col gap-1 ${only ? '' : 'border-l-2 pl-2.5'}`}>
            <div className="flex flex-wrap items-start gap-x-2">
              <p className={`min-w-40 flex-1 ${only || spec ? 'font-medium' : ''}`}>{visible(message)}</p>
              {children && <div className="-my-0.5 flex shrink-0 items-center gap-1">{children(first)}</div>}
            </div>
            <Evidence finding={first} />
            {tools.length > 0 && <ToolNames names={tools} onTool={onTool} />}
            {!only && first.patch && <PatchView patch={first.patch} />}
          </div>
        ))}
        {places.length > shown && (
          <button
            type="button"
            className={`${LINK} self-start text-sm`}
            onClick={() => setShown(shown + PAGE)}
          >
            {plural(places.length - shown, 'more place')}
          </button>
        )}
        <div>
          {verdicts.map(
            ({ host, effect, basis, unverified }, index) =>
              effect && (
                <p key={index} className="text-muted">
                  <span className="text-ink">{hostLabel(host)}</span> {effect}{' '}
                  {basis && <span className="text-xs whitespace-nowrap">({basis})</span>}{' '}
                  {unverified && <Badge title="No source for this could be opened">unverified</Badge>}
                </p>
              ),
          )}
        </div>
        <p>{visible(fix)}</p>
        {only?.first.patch && <PatchView patch={only.first.patch} />}
        <p className="flex flex-wrap gap-x-3 text-xs text-muted">
          {onRule ? (
            <button
              type="button"
              title="Show only the tools that have it"
              className={LINK}
              onClick={() => onRule(id)}
            >
              <code>{id}</code>
            </button>
          ) : (
            <code>{id}</code>
          )}
          {rule && <Sources rule={rule} />}
          {spec && <Link url={spec}>Specification</Link>}
        </p>
      </div>
      {onIgnore && (
        <Button size="sm" variant="ghost" className="-my-0.5" onClick={onIgnore}>
          Ignore…
        </Button>
      )}
    </li>
  );
}

interface CardsProps<Found> extends Actions<Found> {
  findings: readonly Found[];
  /** With it, a finding can be ignored. */
  server?: ServerView;
}

/** One card for each problem, the worst first. */
export function FindingCards<Found extends CheckFinding>({
  findings,
  server,
  ...actions
}: CardsProps<Found>): ReactNode {
  const [shown, setShown] = useState(PAGE);
  // Kept here, so that a typed reason outlives its card.
  const [ignoring, setIgnoring] = useState<Group<Found>>();
  const groups = useMemo(() => groupFindings(findings), [findings]);
  return (
    <>
      {groups.length > 0 && (
        <ul>
          {groups.slice(0, shown).map((group, index) => (
            <FindingCard
              key={`${index} ${group[0].rule}`}
              group={group}
              onIgnore={server && (() => setIgnoring(group))}
              {...actions}
            />
          ))}
        </ul>
      )}
      {groups.length > shown && (
        <Button size="sm" className="m-3 self-start" onClick={() => setShown(shown + 4 * PAGE)}>
          Show more of {groups.length.toLocaleString('en')}
        </Button>
      )}
      {server && ignoring && (
        <IgnoreDialog server={server} group={ignoring} onClose={() => setIgnoring(undefined)} />
      )}
    </>
  );
}
