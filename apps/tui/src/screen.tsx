import { TAB_LISTS } from '@inspector/display/kinds';
import { Box, Text, type TextProps } from 'ink';
import type { ReactNode } from 'react';
import type { Ui } from './ui.ts';
import { STATUS_MARKS } from './panes/list-pane.ts';
import { TABS, type Focus, type State } from './state.ts';
import { printable, type Line, type Tone } from './text/line.ts';

const LOOKS: Record<Tone, TextProps> = {
  muted: { dimColor: true },
  strong: { bold: true },
  chosen: { inverse: true },
  accent: { color: 'cyan' },
  good: { color: 'green' },
  warn: { color: 'yellow' },
  bad: { color: 'red' },
};
/** From this width the monitor is on the right. */
const WIDE = 140;
const SMALLEST = { width: 40, height: 12 };
const hasColour = !process.env.NO_COLOR;

interface Size {
  width: number;
  height: number;
}

function Row({ line, width }: { line: Line; width: number }): ReactNode {
  const segments = line.map((segment) =>
    typeof segment === 'string' ? ([segment, undefined] as const) : segment,
  );
  return (
    <Text wrap="truncate">
      {segments.map(([text, tone], index) => (
        <Text key={index} {...(tone && LOOKS[tone])} {...(!hasColour && { color: undefined })}>
          {printable(text.slice(0, 2 * width))}
        </Text>
      ))}
      {segments.every(([text]) => text === '') && ' '}
    </Text>
  );
}

function Frame({
  title,
  lines,
  hasFocus,
  width,
  height,
}: Size & { title: Line; lines: Line[]; hasFocus: boolean }): ReactNode {
  const rule: Line = [hasFocus ? ['━', 'accent'] : ['─', 'muted']];
  return (
    <Box flexDirection="column" width={width} height={height} flexShrink={0}>
      <Box height={1}>
        <Row line={[...rule, ' ', ...title, ' ']} width={width} />
        <Box
          flexGrow={1}
          flexBasis={0}
          borderStyle={hasFocus ? 'bold' : 'single'}
          borderBottom={false}
          borderLeft={false}
          borderRight={false}
          borderDimColor={!hasFocus}
          borderColor={hasFocus && hasColour ? 'cyan' : undefined}
        />
      </Box>
      {lines.slice(0, height - 1).map((line, index) => (
        <Row key={index} line={line} width={width} />
      ))}
    </Box>
  );
}

function PaneView({ ui, name, ...size }: Size & { ui: Ui; name: Focus }): ReactNode {
  const pane = ui.panes[name];
  const lines = pane.lines(size.width, size.height - 1);
  return <Frame title={pane.title()} lines={lines} hasFocus={ui.state.focus === name} {...size} />;
}

function Body({ ui, width, height }: Size & { ui: Ui }): ReactNode {
  const { overlay, page, focus } = ui.state;
  if (overlay) {
    const lines = overlay.pager.lines(width, height - 1);
    return (
      <Frame
        title={[overlay.title, [` ${overlay.pager.position}`.trimEnd(), 'muted']]}
        lines={lines}
        hasFocus
        width={width}
        height={height}
      />
    );
  }
  if (page)
    return (
      <Frame
        lines={page.lines(width, height - 1)}
        title={page.title()}
        hasFocus
        width={width}
        height={height}
      />
    );
  if (ui.isZoomed) return <PaneView ui={ui} name={focus} width={width} height={height} />;
  const isWide = width >= WIDE;
  const monitor = isWide
    ? { width: Math.floor(0.4 * width), height }
    : { width, height: Math.floor(0.3 * height) };
  const list = {
    width: Math.min(30, Math.floor(0.28 * width)),
    height: isWide ? height : height - monitor.height,
  };
  const workWidth = width - list.width - 2 - (isWide ? monitor.width + 2 : 0);
  const formHeight = Math.min(ui.panes.form.fullHeight + 1, Math.ceil(0.55 * list.height));
  return (
    <Box flexDirection={isWide ? 'row' : 'column'} columnGap={2} height={height}>
      <Box columnGap={2}>
        <PaneView ui={ui} name="list" {...list} />
        <Box flexDirection="column">
          <PaneView ui={ui} name="form" width={workWidth} height={formHeight} />
          <PaneView ui={ui} name="result" width={workWidth} height={list.height - formHeight} />
        </Box>
      </Box>
      <PaneView ui={ui} name="monitor" {...monitor} />
    </Box>
  );
}

function tabsLine({ view, tab: open }: State): Line {
  return TABS.flatMap((tab, index): Line => {
    const count =
      tab === 'servers' ? 0 : TAB_LISTS[tab].reduce((sum, kind) => sum + (view?.lists[kind]?.count ?? 0), 0);
    const label =
      tab.replace(/^./, (first) => first.toUpperCase()) + (count > 0 && tab === open ? ` (${count})` : '');
    return [[` ${index + 1} `, 'muted'], tab === open ? [`[${label}]`, 'strong'] : [label, 'muted']];
  });
}

function serverLine({ view }: State): Line {
  if (!view) return [['Inspector', 'strong']];
  const { status, name, observed, source, watch, auth, config } = view;
  const [mark, tone] = STATUS_MARKS[status.state];
  let summary = status.state === 'connected' ? status.greeting.protocolVersion : status.state;
  if (view.isBuilding) summary = 'building';
  if (view.launcher) summary = `waiting for ${view.launcher}`;
  if (observed) summary = `${source} ${observed.host?.name ?? ''}`;
  const warning = auth?.need
    ? ' sign-in needed'
    : config.type !== 'stdio' && config.insecure
      ? ' unverified'
      : '';
  return [
    [`${mark} `, tone],
    [name, 'strong'],
    [warning, 'warn'],
    [` ${summary}${watch ? ' watching' : ''}`, 'muted'],
  ];
}

function footerLine(ui: Ui, width: number): Line {
  const { prompt, notice } = ui.state;
  if (prompt) return prompt.line(width);
  if (notice) return notice;
  const major = ui.keys().filter(({ isMinor }) => !isMinor);
  return major.flatMap(({ keys: [key = ''], does }): Line => [[key, 'accent'], ` ${does}  `]);
}

/** Only the rows that are on the screen are ever made. */
export function Screen({ ui, width, height }: Size & { ui: Ui }): ReactNode {
  const { state } = ui;
  if (width < SMALLEST.width || height < SMALLEST.height) return <Text>The terminal is too small.</Text>;
  const isPlain = !state.prompt && !state.notice && !state.overlay;
  const ends: [Line, Line][] = [
    [serverLine(state), tabsLine(state)],
    [footerLine(ui, width), isPlain ? [[' ?', 'accent'], ' keys  ', ['q', 'accent'], ' quit'] : []],
  ];
  const notices = state.view?.notices ?? [];
  const [header, footer] = ends.map(([left, right], index) => (
    <Box key={index} height={1} justifyContent="space-between">
      <Row line={left} width={width} />
      <Box flexShrink={0}>{right.length > 0 && <Row line={right} width={width} />}</Box>
    </Box>
  ));
  return (
    <Box flexDirection="column" width={width} height={height}>
      {header}
      {notices.map(({ severity, text }) => (
        <Row key={text} line={[[text, severity === 'info' ? 'accent' : 'warn']]} width={width} />
      ))}
      <Body ui={ui} width={width} height={height - 2 - notices.length} />
      {footer}
    </Box>
  );
}
