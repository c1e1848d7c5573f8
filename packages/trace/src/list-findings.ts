import { checkDefinitions } from '@inspector/checks/definitions';
import type { ListKind } from '@inspector/protocol/constants';

type Findings = ReturnType<typeof checkDefinitions>;

interface Judged {
  values: unknown[];
  version: string | undefined;
  findings: Findings;
}

/** By a list's first item. */
const judged = new WeakMap<object, Judged>();

/** The lists and the audit both judge the same parsed items. Whichever comes second takes the other's findings. */
export function listFindings(kind: ListKind, values: unknown[], version: string | undefined): Findings {
  const [first] = values;
  if (typeof first !== 'object' || first === null) return checkDefinitions(kind, values, version);
  const known = judged.get(first);
  judged.delete(first);
  if (
    known?.values.length === values.length &&
    known.version === version &&
    known.values.every((value, index) => value === values[index])
  )
    return known.findings;
  const findings = checkDefinitions(kind, values, version);
  judged.set(first, { values: [...values], version, findings });
  return findings;
}
