import type { Source } from './source.ts';

const MAX_NAMED_DEPTH = 64;
const namesByRoot = new WeakMap<Source, Map<string, Source>>();

/** Every `$id` and anchor of a document, the anchors with a leading `#`. */
function namesIn(root: Source): Map<string, Source> {
  const known = namesByRoot.get(root);
  if (known) return known;
  const names = new Map<string, Source>();
  let level = [root];
  for (let depth = 0; depth < MAX_NAMED_DEPTH; depth++) {
    for (const source of level) {
      const id = source.get('$id')?.string;
      const anchor = (source.get('$anchor') ?? source.get('$dynamicAnchor'))?.string;
      if (id) names.set(id.replace(/#$/, ''), source);
      if (anchor) names.set(`#${anchor}`, source);
    }
    level = level.flatMap((source) => [...source.members.values()]);
  }
  namesByRoot.set(root, names);
  return names;
}

function findResource(root: Source, address: string): Source | undefined {
  const names = namesIn(root);
  const tail = (id: string): string => `/${id.replace(/^\.?\//, '')}`;
  const relative = ([id]: [string, Source]): boolean =>
    id.endsWith(tail(address)) || address.endsWith(tail(id));
  return names.get(address) ?? [...names].find(relative)?.[1];
}

export function percentDecoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

export function pointerKeys(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** What a `$ref` written in `from` points at, if that is in the same document. Nothing is ever fetched. */
export function resolveReference(from: Source, reference: string): Source | undefined {
  let root = from;
  let nearest: Source | undefined;
  for (; root.parent; root = root.parent) {
    if (/^[^#]/.test(root.get('$id')?.string ?? '')) nearest ??= root;
  }
  const [address = '', ...rest] = reference.split('#');
  const fragment = percentDecoded(rest.join('#'));
  const follow = (resource: Source | undefined): Source | undefined =>
    fragment === '' || fragment.startsWith('/')
      ? pointerKeys(fragment).reduce((source, key) => source?.get(key), resource)
      : resource && namesIn(root).get(`#${fragment}`);
  return address ? follow(findResource(root, address)) : (follow(nearest) ?? follow(root));
}
