import { homedir } from 'node:os';
import { basename, resolve, sep } from 'node:path';
import { PROJECT_VARIABLE } from '@inspector/api/import';
import { hostLabel, type HostId } from '@inspector/hosts/ids';
import type { VariableForm } from '@inspector/hosts/host';
import { configOf } from '@inspector/hosts/list';
import { isSecretName } from '@inspector/secrets/names';
import { type RequiredVariable, withoutUnset } from '@inspector/config/server';
import { placeholder, UNSET } from '../entry.ts';
import { InspectorError } from '@inspector/errors/error';
import { expandHome } from '../paths.ts';
import { flag, type Members, object, read, text as anyText, word } from '../syntax/values.ts';
import { readTextFile } from '../text-file.ts';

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
}

const REFERENCE = /\$\{[^{}]+\}|\{(?:env|file):[^{}]+\}|\$[A-Za-z_]\w*/g;
const EDITOR_NAMES = /^(?:userHome|workspace(?:Folder|Root|FolderBasename)|cwd|pathSeparator|\/)$/;
const INPUT = object({ description: word, default: anyText, password: flag });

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
  readonly #context: Context;
  readonly #forms: readonly VariableForm[];
  readonly #files = new Map<string, string>();

  constructor(context: Context) {
    this.#context = context;
    this.#forms = configOf(context.host)?.variables ?? ['env', 'input', 'editor', 'plain'];
  }

  /** Reads the files that the texts refer to, ahead of `expand`. */
  async loadFiles(texts: string[]): Promise<void> {
    for (const written of texts.flatMap((text) => text.match(REFERENCE) ?? [])) {
      const reference = parseReference(written);
      if (reference?.source !== 'file' || !this.#forms.includes(reference.form)) continue;
      try {
        const path = resolve(this.#context.folder ?? '', expandHome(reference.name));
        this.#files.set(reference.name, (await readTextFile(path)).trim());
      } catch (error) {
        if (!(error instanceof InspectorError)) throw error;
        this.warnings.add(error.message);
      }
    }
  }

  expand(text: string): string {
    return text.replaceAll(REFERENCE, (written) => {
      const reference = parseReference(written);
      if (!reference) return written;
      if (this.#forms.includes(reference.form)) return this.#valueOf(reference, written);
      const { host } = this.#context;
      if (reference.form !== 'bare') {
        this.warnings.add(`${written} is passed as written${host ? `, as ${hostLabel(host)} does` : ''}.`);
      }
      return written;
    });
  }

  /** The value of one of our own environment variables, or else a place for the user to fill. */
  fromEnvironment(name: string, secret = isSecretName(name)): string {
    const value = this.#context.env[name];
    if (typeof value !== 'string') return this.ask({ name, description: UNSET, secret });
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

  #valueOf({ form, source, name, fallback }: Reference, written: string): string {
    if (source === 'editor') return this.#editorValue(name);
    if (source === 'input') return this.#input(name);
    if (source === 'host')
      return this.ask({ name, description: 'a value that only its host knows', secret: false });
    if (source === 'file') return this.#file(name);
    const isSet = typeof this.#context.env[name] === 'string';
    if (fallback !== undefined && !(isSet && this.#context.env[name])) return fallback;
    // The `$word` in a password or a script is not a variable that somebody forgot to set.
    return form === 'bare' && !isSet && /[a-z]/.test(name) ? written : this.fromEnvironment(name);
  }

  #file(path: string): string {
    const name = basename(path);
    const content = this.#files.get(path);
    if (content === undefined) return this.ask({ name, description: `the text of ${path}`, secret: true });
    if (content !== '') this.secrets.set(name, content);
    return content;
  }

  #input(name: string): string {
    const input = read(INPUT, this.#context.inputs.get(name) ?? {}, ['inputs', name]);
    const { description, password: secret = isSecretName(name) } = input;
    return input.default || this.ask({ name, description, secret });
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
