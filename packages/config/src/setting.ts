// What a server setting declares. Its type, its place in files, its option, its field and its docs are derived.

export interface Root {
  uri: string;
  name?: string;
}

/** Each kind of setting, and the type of its value. */
interface Kinds {
  text: string;
  /** It is saved as an absolute path. */
  path: string;
  /** Space-separated. */
  scopes: string;
  choice: string;
  switch: boolean;
  /** 0 is no limit. */
  milliseconds: number;
  /** 1 or more. */
  count: number;
  /** A list whose order means nothing. */
  names: string[];
  /** By id, whether each is on. */
  switches: Record<string, boolean>;
  pairs: Record<string, string>;
  roots: Root[];
  json: Record<string, unknown>;
}
export type Kind = keyof Kinds;

export const GROUPS = {
  main: 'General',
  commands: 'Build and start',
  oauth: 'OAuth',
  enterprise: 'Enterprise-managed authorization',
  network: 'Certificates and proxy',
  client: 'Capabilities and _meta',
  lists: 'Lists, logs and tasks',
};
export type Group = keyof typeof GROUPS;

export interface Descriptor {
  kind: Kind;
  /** The kind of server that has it. Default: both. */
  only?: 'command' | 'url';
  /** Its section of the form and of the docs. Default: `main`. */
  group?: Group;
  label: string;
  /** One line, for `--help` and the docs. */
  help: string;
  /** Its command-line option. */
  flag?: `-${string}`;
  /** A second name of that option. */
  alias?: `--${string}`;
  /** What `--help` calls the option's value, if its kind does not say. */
  operand?: string;
  /** An option of another name that has the same effect. */
  runFlag?: `-${string}`;
  /** Of a switch or a duration. */
  default?: boolean | number;
  /** What holds while it is unset, in words. */
  whenUnset?: string;
  /** The values that are offered, with their labels. Only a `choice` allows no other. */
  choices?: Readonly<Record<string, string>>;
  /** What one entry is called, in a setting that has many. */
  item?: string;
  /** Between the name and the value of a pair. Default: `=`. */
  separator?: ': ';
  /** It is masked and goes to the secret store: always, or when it is a URL with a password. */
  secret?: 'always' | 'password';
  /** Its text is a command line, which may hold credentials. */
  isCommand?: true;
  /** The name in its mask. Default: its key. */
  maskName?: string;
  /** A change applies to a running server. Any other change restarts it. */
  isLive?: true;
  /** Shown in the form while a switch is on. */
  warning?: string;
  /** Why a text cannot be its value. */
  check?: (text: string) => string | false;
}

type ValueOf<D extends Descriptor> = D extends { kind: 'choice'; choices: infer Choices }
  ? keyof Choices
  : Kinds[D['kind']];

/** The members that a list of descriptors gives a config. */
export type Values<List extends Record<string, Descriptor>, Only = undefined> = {
  -readonly [
    Key in keyof List as (List[Key] extends { only: infer Own } ? Own : undefined) extends Only ? Key : never
  ]?: ValueOf<List[Key]>;
};

/** A kind with a value of that kind, so that a `switch` on the one narrows the other. */
export type KindValue = { [K in Kind]: { kind: K; value: Kinds[K] } }[Kind];

/** Choices that are their own labels. */
export function choicesOf<const Choice extends string>(
  values: readonly Choice[],
): Record<NoInfer<Choice>, string> {
  return Object.fromEntries(values.map((value): [string, string] => [value, value])) as Record<
    Choice,
    string
  >;
}
