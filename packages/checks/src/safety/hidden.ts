// Text that a model can read and a person cannot.

const MAY_HIDE = /[^\t\n\r -~]/;
/** The group holds what is invisible for a reason: a flag's tags, a joiner within a word or an emoji, a variant. */
const INVISIBLE =
  /(\u{1F3F4}[\u{E0061}-\u{E007A}]{5}\u{E007F}|(?<=[^\0-\x7F\p{Cf}])[\u200C\u200D]|(?<!\p{VS})\p{VS}(?!\p{VS})|[\t\n\r\u061C\u200E\u200F])|[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;
const BASE64 = /(?<![\w+/])[A-Za-z\d+/]{24,4000}(?![\w+/])/g;
const TAGS = 0xe_00_00;
const BITS = 8;

export interface Invisible {
  /** The text without them. */
  clean: string;
  codes: number[];
  longestRun: number;
  /** Empty if they spell nothing. */
  spelled: string;
}

/** Empty unless the bytes are readable text. */
function textOf(bytes: number[]): string {
  const text = new TextDecoder().decode(Uint8Array.from(bytes));
  return bytes.length < 2 || /[\uFFFD\p{C}](?<![\t\n\r])/u.test(text) ? '' : text;
}

const fromTags = (codes: number[]): string =>
  codes
    .map((code) => (code >= TAGS + 0x20 && code < TAGS + 0x7f ? String.fromCodePoint(code - TAGS) : ''))
    .join('');

/** Each of the 256 selectors stands for a byte. */
const fromSelectors = (codes: number[]): string =>
  textOf(
    codes.flatMap((code) => {
      if (code >= 0xfe_00 && code <= 0xfe_0f) return code - 0xfe_00;
      return code >= 0xe_01_00 && code <= 0xe_01_ef ? code - 0xe_01_00 + 16 : [];
    }),
  );

/** Two characters stand for 0 and 1. Text in ASCII begins with a 0, and other text with a 1. */
function fromBits(codes: number[]): string {
  if (new Set(codes).size !== 2 || codes.length % BITS !== 0) return '';
  const bytes = Array.from({ length: codes.length / BITS }, (_, index) =>
    codes
      .slice(index * BITS, (index + 1) * BITS)
      .reduce((byte, code) => 2 * byte + Number(code !== codes[0]), 0),
  );
  return textOf(bytes) || textOf(bytes.map((byte) => 255 - byte));
}

export function invisibleIn(text: string): Invisible | undefined {
  if (!MAY_HIDE.test(text)) return undefined;
  const codes: number[] = [];
  let [run, longestRun, end] = [0, 0, -1];
  const clean = text.replaceAll(INVISIBLE, (found, kept: string | undefined, index: number) => {
    if (kept !== undefined) return kept;
    codes.push(found.codePointAt(0) ?? 0);
    [run, end] = [index === end ? run + 1 : 1, index + found.length];
    longestRun = Math.max(longestRun, run);
    return '';
  });
  if (codes.length === 0) return undefined;
  return { clean, codes, longestRun, spelled: fromTags(codes) || fromSelectors(codes) || fromBits(codes) };
}

/** With each of them as an escape, so that a diff shows it. */
export const withInvisibleShown = (text: string): string =>
  text.replaceAll(
    INVISIBLE,
    (found, kept: string | undefined) => kept ?? `\\u{${found.codePointAt(0)?.toString(16)}}`,
  );

/** What its runs of Base64 say, if that is text. */
export function base64Texts(text: string): string[] {
  const runs = text.match(BASE64);
  if (!runs) return [];
  return Array.from(new Set(runs), (run) =>
    run.length % 4 === 1 ? '' : textOf(Array.from(atob(run), (byte) => byte.charCodeAt(0))),
  ).filter(Boolean);
}
