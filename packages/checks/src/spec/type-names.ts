// What other languages call the types of JSON Schema.

const OTHER_NAMES: [type: string, names: RegExp][] = [
  ['array', /^(?:array|list|arraylist|vec|slice|tuple|set|sequence)(?:$|[<[])|^\[\]|\[\]$/],
  ['object', /^(?:object|dict|dictionary|map|hashmap|hash|record|struct)(?:$|[<[])/],
  ['string', /^(?:string|&?str|text|char|varchar)$/],
  ['integer', /^(?:integer|u?int\d*|[iu](?:\d+|size)|long|short|bigint)$/],
  ['number', /^(?:number|num|numeric|float\d*|f32|f64|double|decimal|real)$/],
  ['boolean', /^(?:boolean|bool)$/],
  ['null', /^(?:null|none|nonetype|nil)$/],
];

/** The type that a name such as `str` or `List[int]` stands for, if that is clear. */
export function typeMeant(name: unknown): string | undefined {
  const lower = typeof name === 'string' ? name.trim().toLowerCase() : '';
  return OTHER_NAMES.find(([, names]) => names.test(lower))?.[0];
}

/** Some hosts refuse an array without `items`. */
export const writeType = (type: string): string =>
  `Write "${type}"${type === 'array' ? ', and give the type of its items in items' : ''}.`;
