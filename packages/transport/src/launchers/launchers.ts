// The programs that download or build a server before they start it, and what each shows of that.

import type { StdioConfig } from '@inspector/config/server';
import { programName } from '../stdio/hints.ts';

export interface Launcher {
  name: string;
  /** Goes on from "is still". */
  does: string;
  /** A command line, from the program's name on, that starts a server through it. Absent if it always says that it works. */
  command?: RegExp;
  /** A line of its output while it works. Without a terminal, most are silent for long. */
  progress?: RegExp;
  /** Its last line before it starts the server. */
  done?: RegExp;
  /** `own` is a program's name, and `helpers` a command line. Absent if processes do not show when the server starts. */
  processes?: { own: RegExp; helpers: RegExp };
  /** In its output, if it could not get a package. */
  failed?: RegExp;
  /** The variables that tell it where packages are and whom to trust, apart from those of a proxy. */
  variables?: RegExp;
}

const INSTALLS = 'installing the server';
const BUILDS = 'building the server';

export const LAUNCHERS: Launcher[] = [
  {
    name: 'uv',
    does: INSTALLS,
    command: /^(?:uvx |uv (?:.* )?run )/,
    progress:
      /^(?:Downloading \S+ (?:\(download\) )?\([\d.]+[KMG]iB\)$| Downloaded [\w.+-]+$| {3,}(?:Building|Built) \S+(?: @ |==)| {3,}Updat(?:ing|ed) \S+ \(\S+\)$)/,
    done: /^Installed \d+ packages? in /,
    processes: { own: /^uvx?$/, helpers: / -I -B -c |\/builds-v\d|pip_compileall/ },
    failed: /^(?:error:| *×) (?:Failed to (?:fetch|download)|Request failed|No solution found)/m,
    variables:
      /^(?:SSL_(?:CERT_FILE|CERT_DIR|CLIENT_CERT)|UV_(?:\w*INDEX\w*|FIND_LINKS|NATIVE_TLS|SYSTEM_CERTS|INSECURE_HOST|CONFIG_FILE|KEYRING_PROVIDER))$/,
  },
  {
    name: 'npx',
    does: INSTALLS,
    command: /^(?:npx|npm (?:exec|x)) /,
    progress: /^npm (?:warn exec The following packages? |warn deprecated |http fetch )/i,
    processes: {
      own: /^np[mx](?:-cli\.js)?$/,
      // The install scripts of packages. npx itself runs a package's own command.
      helpers: /^(?:\S*sh -c )?node (?!\/)\S*install|\b(?:node-gyp|node-pre-gyp|prebuild-install)\b/,
    },
    failed:
      /^npm (?:error|ERR!) code (?:E40[1347]|ETARGET|ENOTFOUND|ETIMEDOUT|ECONN\w+|EAI_AGAIN|\w*CERT\w*|UNABLE_TO_\w+)/m,
    variables: /^(?:NODE_EXTRA_CA_CERTS|NPM_TOKEN|npm_config_(?:registry|(?:https_)?proxy|cafile))$/i,
  },
  {
    name: 'pipx',
    does: INSTALLS,
    command: /^pipx run /,
    processes: { own: /^pipx$/, helpers: / -m (?:pip|venv)\b|\/uv / },
    failed: /No matching distribution found/,
    variables: /^(?:REQUESTS_CA_BUNDLE|PIP_(?:(?:EXTRA_)?INDEX_URL|FIND_LINKS|CERT|PROXY))$/,
  },
  {
    name: 'go',
    does: BUILDS,
    command: /^go (?:-C \S+ )?(?:run|tool) /,
    progress: /^go: (?:downloading|finding) /,
    processes: { own: /^go$/, helpers: /\/pkg\/tool\/|^\S*\b(?:gcc|cc|clang|pkg-config) / },
    failed: /^\S+: .*\S@\S+: .*(?:Get "|reading )https?:/m,
    variables: /^(?:SSL_CERT_(?:FILE|DIR)|GO(?:PROXY|PRIVATE|NOPROXY|SUMDB|NOSUMDB))$/,
  },
  {
    name: 'cargo',
    does: BUILDS,
    command: /^cargo (?:\+\S+ )?run\b/,
    progress:
      /^ +(?:(?:Compiling|Downloaded) \S+ v\d|Downloading crates|Updating \S+ index|Blocking waiting for file lock)/,
    done: /^ +(?:Running `|Finished .*target\(s\))/,
    processes: { own: /^cargo$/, helpers: /\brustc\b|build-script-/ },
    failed: /^error: failed to (?:get|download) /m,
    variables: /^CARGO_(?:HOME|HTTP_\w+|REGISTRIES_\w+)$/,
  },
  {
    name: 'Maven',
    does: BUILDS,
    command: /^mvnw? /,
    progress: /^(?:\[INFO\] )?Download(?:ing|ed) from [\w.-]+: |^\[INFO\] Compiling \d+ source/,
    done: /^\[INFO\] --- \S+:(?:java|exec|run) /,
  },
  {
    name: 'Docker',
    does: "pulling the server's image",
    progress:
      /^(?:Unable to find image '.+' locally|\S+: Pulling from \S+|[\da-f]{12}: (?:Pulling fs layer|Download complete|Pull complete))$/,
    done: /^Status: (?:Downloaded newer image|Image is up to date) /,
  },
  {
    name: 'Podman',
    does: "pulling the server's image",
    progress: /^(?:Trying to pull \S+\.\.\.$|Copying blob (?:sha256:)?[\da-f]{12})/,
    done: /^Writing manifest to image destination/,
  },
  { name: 'pnpm', does: INSTALLS, command: /^(?:pnpx|pnpm dlx) / },
  { name: 'Yarn', does: INSTALLS, command: /^yarn dlx / },
  { name: 'Bun', does: INSTALLS, command: /^(?:bunx|bun x) / },
  { name: 'Gradle', does: BUILDS, command: /^gradlew? / },
  { name: 'dotnet', does: BUILDS, command: /^(?:dnx|dotnet run)\b/ },
];

const WRAPPERS = /^(?:(?:ba|z|da)?sh|cmd|powershell|pwsh|env)$/;

/** The launcher that a command names, also behind a shell, as in `cmd /c npx`. */
export function launcherOf({ command, args }: Pick<StdioConfig, 'command' | 'args'>): Launcher | undefined {
  const isWrapped = WRAPPERS.test(programName(command));
  const words = isWrapped ? args.flatMap((arg) => arg.split(/\s+/)) : [command, ...args];
  for (const [index, word] of words.slice(0, isWrapped ? undefined : 1).entries()) {
    const line = [programName(word), ...words.slice(index + 1)].join(' ');
    const found = LAUNCHERS.find((launcher) => launcher.command?.test(line));
    if (found) return found;
  }
  return undefined;
}
