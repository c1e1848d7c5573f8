import { homedir } from 'node:os';
import { basename, resolve, sep } from 'node:path';
import { PROJECT_VARIABLE } from '@inspector/api/import';
import { hostLabel, type HostId } from '@inspector/hosts/ids';
import type { VariableForm } from '@inspector/hosts/host';
import { configOf } from '@inspector/hosts/list';
import { isSecretName } from '@inspector/secrets/names';
import { isOwnSecret, type RequiredVariable, withoutUnset } from '@inspector/config/server';
import { checkChoices, placeholder, UNSET } from '../entry.ts';
import { InspectorError } from '@inspector/errors/error';
import { expandHome } from '../paths.ts';
import type { Members } from '../syntax/values.ts';
import { readTextFile } from '../text-file.ts';
import { readInput } from './inputs.ts';

/** Where an entry is from. */
export interface Context {
  host: HostId | undefined;
  /** The folder of the file, if there is one. */
  folder: string | undefined;
  /** The project that the file belongs to. The host starts its servers there. */
  project: string | undefined;
  /** Text that was pasted or uploaded may be of any project, so ours is not taken in its place. */
  asksForProject?: boolean;
  /** VS Code's `inputs`, by id. */
  inputs: ReadonlyMap<string, Members>;
  env: NodeJS.ProcessEnv;
  /** The file's path or name. Empty for pasted text. */
  path: string;
  platform: NodeJS.Platform;
}

const REFERENCE = /\$\{[^{}]+\}|\{(?:env|file):[^{}]+\}|\$[A-Za-z_]\w*/g;
const ESCAPE_OR_PERCENT = /\\\$|%\w+%/;
const ANY_REFERENCE = new RegExp(`${ESCAPE_OR_PERCENT.source}|${REFERENCE.source}`, 'g');
/** Not the `%C3%` of an encoded URL. */
const LIKELY_PERCENT = /%[A-Z_][A-Z\d_]{2,}%/;
const EDITOR_NAMES = /^(?:userHome|workspace(?:Folder|Root|FolderBasename)|cwd|pathSeparator|\/)$/;

interface Reference {
  form: VariableForm;
  source: 'env' | 'file' | 'input' | 'editor' | 'host';
  name: string;
  fallback?: string;
}

function parseReference(written: string): Reference | undefined {
  if (!written.endsWith('}')) return { form: 'bare', source: 'env', name: written.slice(1) };
  const body = written.slice(written.indexOf('{') + 1, -1);
  if (EDITOR_NAMES.test(body)) return { form: 'editor', source: 'editor', name: body };
  const [, plain, fallback] = /^([A-Za-z_]\w*)(?::-(.*))?$/s.exec(body) ?? [];
  if (plain !== undefined) return { form: 'plain', source: 'env', name: plain, fallback };
  const [, source, name = ''] = /^(\w+):(.+)$/s.exec(body) ?? [];
  if (source === 'env' || source === 'file') {
    return { form: written.startsWith('$') ? source : 'braces', source, name };
  }
  if (source === 'input') return { form: 'input', source, name };
  return /^(?:config|command|workspaceFolder)$/.test(source ?? '')
    ? { form: 'input', source: 'host', name: body }
    : undefined;
}

/** Expands the variables of one entry in its host's syntax, and notes what could not be. */
export class Variables {
  readonly requiredVariables = new Map<string, RequiredVariable>();
  readonly secrets = new Map<string, string>();
  readonly warnings = new Set<string>();
  readonly notes: string[] = [];
  readonly #context: Context;
  readonly #forms: readonly VariableForm[];
  readonly #files = new Map<string, string>();
  readonly #settled = new Map<string, string>();

  constructor(context: Context) {
    this.#context = context;
    this.#forms = configOf(context.host)?.variables ?? ['env', 'input', 'editor', 'plain'];
  }

  /** Reads the files that the texts refer to, ahead of `expand`. */
  async loadFiles(texts: string[]): Promise<void> {
    for (const written of texts.flatMap((text) => text.match(REFERENCE) ?? [])) {
      const reference = parseReference(written);
      if (reference?.source !== 'file') continue;
      if (!this.#forms.includes(reference.form) && !this.#forms.includes('braces')) continue;
      try {
        const path = resolve(this.#context.folder ?? '', expandHome(reference.name));
        this.#files.set(reference.name, (await readTextFile(path)).trim());
      } catch (error) {
        if (!(error instanceof InspectorError)) throw error;
        this.warnings.add(error.message);
      }
    }
  }

  /** For texts that are needed while the file is read: the inputs in them get their values now, if they have any. */
  settleInputs(texts: (string | undefined)[]): void {
    for (const written of texts.flatMap((text) => text?.match(REFERENCE) ?? [])) {
      const { source, name = '' } = parseReference(written) ?? {};
      if (source !== 'input' || !this.#forms.includes('input')) continue;
      const input = readInput(name, this.#context.inputs.get(name));
      const given = this.lookUp(name);
      if (given !== undefined) checkChoices([input], { [name]: given });
      else if (input.default !== undefined)
        this.warnings.add(
          `${name} has its default, since a path depends on it. Give another with -e ${name}=VALUE`,
        );
      const value = given ?? input.default;
      if (value === undefined) continue;
      this.#settled.set(name, value);
      if (input.secret && value !== '') this.secrets.set(name, value);
    }
  }

  /** `place` is the name of the variable or header that the text is the value of. */
  expand(text: string, place?: string): string {
    const { host } = this.#context;
    const drops = place !== undefined && configOf(host)?.dropsUnknown === true;
    const hasPercent = this.#forms.includes('percent');
    const isFilled = drops && this.#context.platform === 'win32';
    const [percent] = (hasPercent && !isFilled && LIKELY_PERCENT.exec(text)) || [];
    if (host && percent)
      this.warnings.add(
        `${percent} is passed as written. ${hostLabel(host)} fills it in only on Windows, in "env" and "headers".`,
      );
    return text.replaceAll(drops ? ANY_REFERENCE : REFERENCE, (written) => {
      if (written === '\\$') return '$';
      if (written.startsWith('%')) return hasPercent && isFilled ? this.#percent(written) : written;
      const reference = parseReference(written);
      const value = reference && this.#valueOf(reference);
      if (value !== undefined) return value;
      if (host && drops && written.startsWith('$')) {
        // What follows the `$` may be a part of a password.
        this.warnings.add(
          `As in ${hostLabel(host)}, a $… that is no variable is removed from ${place}. Write \\$ to keep it.`,
        );
        return '';
      }
      if (reference && reference.form !== 'bare')
        this.warnings.add(`${written} is passed as written${host ? `, as ${hostLabel(host)} does` : ''}.`);
      return written;
    });
  }

  /** One of our own environment variables. A file cannot ask for Inspector's secrets. */
  lookUp(name: string): string | undefined {
    const { env, platform } = this.#context;
    const isSame = (key: string): boolean => platform === 'win32' && key.toUpperCase() === name.toUpperCase();
    const key = Object.hasOwn(env, name) ? name : Object.keys(env).findLast(isSame);
    return key === undefined || isOwnSecret(key) ? undefined : env[key];
  }

  /** The value of one of our own environment variables, or else a place for the user to fill. */
  fromEnvironment(name: string, secret = isSecretName(name)): string {
    const value = this.lookUp(name);
    if (value === undefined) return this.ask({ name, description: UNSET, secret });
    if (secret && value !== '') this.secrets.set(name, value);
    return value;
  }

  ask(variable: RequiredVariable): string {
    this.requiredVariables.set(variable.name, withoutUnset(variable));
    return placeholder(variable.name);
  }

  /** For what cannot do without the project's folder. Undefined if the current folder will do. */
  project(): string | undefined {
    const { project, asksForProject } = this.#context;
    if (project !== undefined || !asksForProject) return project;
    return this.ask({ name: PROJECT_VARIABLE, description: 'the folder of its project', secret: false });
  }

  /** Undefined for what its host does not take for a variable. */
  #valueOf(reference: Reference): string | undefined {
    const { form, source, name, fallback } = reference;
    // A host that knows `{env:A}` finds it inside `${env:A}` too.
    if ((form === 'env' || form === 'file') && this.#forms.includes('braces')) {
      this.warnings.add(`The $ before {${form}:${name}} stays in the value, as in its host.`);
      return `$${this.#valueOf({ ...reference, form: 'braces' })}`;
    }
    if (!this.#forms.includes(form)) return undefined;
    if (source === 'editor') return this.#editorValue(name);
    if (source === 'input') return this.#input(name);
    if (source === 'host')
      return this.ask({ name, description: 'a value that only its host knows', secret: false });
    if (source === 'file') return this.#file(name);
    const value = this.lookUp(name);
    const lacksValue = configOf(this.#context.host)?.keepsEmpty ? value === undefined : !value;
    if (fallback !== undefined && lacksValue) return fallback;
    // The `$word` in a password or a script is not a variable that somebody forgot to set.
    return form === 'bare' && value === undefined && /[a-z]/.test(name)
      ? undefined
      : this.fromEnvironment(name);
  }

  #percent(written: string): string {
    const name = written.slice(1, -1);
    if (this.lookUp(name) !== undefined || LIKELY_PERCENT.test(written)) return this.fromEnvironment(name);
    this.warnings.add('As in its host on Windows, a %…% that is no variable is removed from a value.');
    return '';
  }

  #file(path: string): string {
    const name = basename(path);
    const content = this.#files.get(path);
    if (content === undefined) return this.ask({ name, description: `the text of ${path}`, secret: true });
    if (content !== '') this.secrets.set(name, content);
    return content;
  }

  #input(name: string): string {
    return this.#settled.get(name) ?? this.ask(readInput(name, this.#context.inputs.get(name)));
  }

  #editorValue(name: string): string {
    if (name === 'userHome') return homedir();
    if (name === 'pathSeparator' || name === '/') return sep;
    const known = this.project();
    const project = known ?? process.cwd();
    if (known === undefined)
      this.warnings.add(`The workspace folder is assumed to be ${project}, where Inspector was started.`);
    if (name !== 'workspaceFolderBasename') return project;
    return this.requiredVariables.has(PROJECT_VARIABLE)
      ? this.ask({ name, secret: false })
      : basename(project);
  }
}
