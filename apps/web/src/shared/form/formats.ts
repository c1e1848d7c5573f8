// Help with string formats. The value stays free text, so that a wrong one can be sent on purpose.

const twoDigits = (value: number): string => String(value).padStart(2, '0');

function zoneOf(date: Date): string {
  const minutes = Math.abs(date.getTimezoneOffset());
  if (minutes === 0) return 'Z';
  const sign = date.getTimezoneOffset() < 0 ? '+' : '-';
  return `${sign}${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}

/** RFC 3339, in the user's time zone. */
function localMoment(date: Date): string {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19) + zoneOf(date);
}

/** `crypto.randomUUID` is missing on a page that came over plain HTTP from another machine. */
function randomUuid(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replaceAll(/[xy]/g, (place, index: number) => {
    const digit = (bytes[index] ?? 0) % 16;
    return (place === 'x' ? digit : 8 + (digit % 4)).toString(16);
  });
}

export const FRESH_VALUES = new Map<string, { label: string; make: () => string }>([
  ['date', { label: 'Set to today', make: () => localMoment(new Date()).slice(0, 10) }],
  ['date-time', { label: 'Set to now', make: () => localMoment(new Date()) }],
  ['time', { label: 'Set to now', make: () => localMoment(new Date()).slice(11) }],
  ['uuid', { label: 'Set to a random UUID', make: randomUuid }],
]);

export interface Picker {
  /** Of the browser's own input. */
  type: string;
  /** The part of a value that this input understands. */
  accepts: RegExp;
  /** `typed` is the field's text until now. */
  toValue: (picked: string, typed: string) => string;
}

const DAY: Picker = { type: 'date', accepts: /^\d{4}-\d\d-\d\d/, toValue: (day) => day };
const toMoment = (minute: string): string => `${minute}:00${zoneOf(new Date(minute))}`;

const WITH_TIME: [string, Picker][] = [
  ['date-time', { type: 'datetime-local', accepts: /^\d{4}-\d\d-\d\dT\d\d:\d\d/, toValue: toMoment }],
  ['time', { type: 'time', accepts: /^\d\d:\d\d/, toValue: (time) => `${time}:00${zoneOf(new Date())}` }],
];

function onDay(day: string, typed: string): string {
  const time = /T\d\d:.*/.exec(typed)?.[0];
  return time === undefined ? toMoment(`${day}T00:00`) : day + time;
}

/** Firefox opens nothing for a time, and gives no value for a day without one. No feature test tells that. */
const PICKS_TIMES = !navigator.userAgent.includes('Firefox/');

export const PICKERS = new Map<string, Picker>(
  PICKS_TIMES
    ? [['date', DAY], ...WITH_TIME]
    : [
        ['date', DAY],
        ['date-time', { ...DAY, toValue: onDay }],
      ],
);
