// A server's skills, over the whole screen: the list, one skill's files, and their verification.

import type { SkillView, VerifiedSkill } from '@inspector/api/skills';
import { formatBytes } from '@inspector/display/format';
import { partsOf } from '@inspector/display/result-parts';
import {
  contentsText,
  NO_SKILLS,
  oneLine,
  pathInSkill,
  verificationSummary,
} from '@inspector/display/skill-text';
import { parseJson } from '@inspector/json/text';
import { readsDirectories } from '@inspector/protocol/extensions';
import type { Server } from '@inspector/workspace/server';
import { findingBlocks, laidOut, partBlocks } from './blocks.ts';
import { bind, type Bindings, minor, once } from './keys.ts';
import type { Pane, State } from './state.ts';
import { Cursor } from './text/cursor.ts';
import { type Line, listed, type Tone } from './text/line.ts';
import type { Block } from './text/pager.ts';

const TONES: Record<string, Tone> = { verified: 'good', incomplete: 'warn', unverifiable: 'warn' };

const mark = (status: string | undefined): Line => (status ? [[`  ${status}`, TONES[status] ?? 'bad']] : []);

interface Opened {
  skill: SkillView;
  files: NonNullable<SkillView['files']>;
  cursor: Cursor;
}

class SkillsPane implements Pane {
  readonly #state: State;
  readonly #server: Server;
  readonly #skills: SkillView[];
  readonly #cursor = new Cursor();
  readonly #verified = new Map<string, VerifiedSkill>();
  #opened: Opened | undefined;

  constructor(state: State, server: Server, skills: SkillView[]) {
    [this.#state, this.#server, this.#skills] = [state, server, skills];
  }

  title(): Line {
    const uri = this.#opened?.skill.uri;
    if (uri === undefined) return [`Skills (${this.#skills.length.toLocaleString('en')})`];
    return [uri, ...mark(this.#verified.get(uri)?.report.outcome)];
  }

  lines(_width: number, height: number): Line[] {
    const rows = <Item>(items: Item[], cursor: Cursor, lineOf: (item: Item) => Line): Line[] =>
      cursor.window(items.length, height).map((index) => {
        const item = items[index];
        return listed(item ? lineOf(item) : [], index === cursor.at(items.length), true);
      });
    if (this.#opened) {
      const { skill, files, cursor } = this.#opened;
      const reports = this.#verified.get(skill.uri)?.report.files;
      return rows(files, cursor, ({ uri, size }) => [
        pathInSkill(skill.uri, uri),
        ...mark(reports?.find((each) => each.uri === uri)?.status),
        [size === undefined ? '' : `  ${formatBytes(size)}`, 'muted'],
      ]);
    }
    if (this.#skills.length === 0) return [[[` ${NO_SKILLS}`, 'muted']]];
    return rows(this.#skills, this.#cursor, (skill) => [
      skill.uri,
      ...mark(this.#verified.get(skill.uri)?.report.outcome),
      [`  ${contentsText(skill)}  ${oneLine(skill.description)}`, 'muted'],
    ]);
  }

  async #open(skill: SkillView): Promise<void> {
    let { files = [{ uri: skill.uri }] } = skill;
    if (!skill.files && readsDirectories(this.#server.handshake)) {
      const { entries, problem } = await this.#state.call('skills.browse', {
        server: this.#server.id,
        uri: skill.uri,
      });
      if (entries.length > 0) files = entries.filter(({ isDirectory }) => !isDirectory);
      if (problem) this.#state.notice = [[problem, 'warn']];
    }
    this.#opened = { skill, files, cursor: new Cursor() };
  }

  async #read(uri: string): Promise<void> {
    const { text } = await this.#state.call('skills.read', { server: this.#server.id, uri });
    this.#state.show(uri, partBlocks(partsOf('resources/read', text, parseJson(text))));
  }

  async #verify(uri?: string): Promise<void> {
    this.#state.notice = [['Verifying…', 'muted']];
    const { skills, problem } = await this.#state.call('skills.verify', { server: this.#server.id, uri });
    for (const skill of skills) this.#verified.set(skill.report.uri, skill);
    const reports = skills.map(({ report }) => report);
    const isGood = !problem && reports.every(({ outcome }) => outcome === 'verified');
    this.#state.notice = [[`${verificationSummary(reports)} ${problem ?? ''}`, isGood ? 'good' : 'warn']];
  }

  #details({ uri, text, findings }: SkillView): void {
    const verified = this.#verified.get(uri);
    const incomplete: Block = [verified?.report.incomplete ?? '', 'warn'];
    this.#state.show(
      uri,
      [incomplete, ...findingBlocks(verified?.findings ?? findings), [laidOut(text)]],
      text,
    );
  }

  keys(): Bindings {
    const [state, opened] = [this.#state, this.#opened];
    const skill = opened?.skill ?? this.#skills[this.#cursor.at(this.#skills.length)];
    const file = opened?.files[opened.cursor.at(opened.files.length)];
    const onEnter = async (uri: string): Promise<void> => {
      const [found] = (await state.call('skills.list', { server: this.#server.id, uri: uri.trim() })).skills;
      if (found) await this.#open(found);
    };
    return [
      ...(opened ? opened.cursor.keys(opened.files.length) : this.#cursor.keys(this.#skills.length)),
      file && bind('Enter', 'read', () => this.#read(file.uri)),
      !opened && skill && bind('Enter', 'files', () => this.#open(skill)),
      skill && once(bind('v', 'verify', () => this.#verify(skill.uri))),
      !opened && skill && once(bind('V', 'verify all', () => this.#verify())),
      skill && bind('d', 'findings', () => this.#details(skill)),
      !opened && bind('u', 'by URI', () => state.ask({ label: 'URI of SKILL.md:', onEnter })),
      bind('Esc', 'back', () => (opened ? (this.#opened = undefined) : (state.page = undefined))),
      minor('q Ctrl-C', 'quit', () => state.host.quit()),
    ];
  }
}

export async function showSkills(state: State, server: Server): Promise<void> {
  const { skills, problem } = await state.call('skills.list', { server: server.id });
  state.page = new SkillsPane(state, server, skills);
  if (problem) state.notice = [[`The list is incomplete. ${problem}`, 'warn']];
}
