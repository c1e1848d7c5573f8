const FORMAT = new Intl.DateTimeFormat('en-GB', {
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  fractionalSecondDigits: 3,
});

/** The local time of day, to the millisecond. */
export function clockTime(time: number): string {
  return FORMAT.format(time);
}
