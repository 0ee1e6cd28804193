// Numbers and times as the page shows them.

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export const number = (value) => value.toLocaleString('en');
export const count = (value, noun, plural = `${noun}s`) => `${number(value)} ${value === 1 ? noun : plural}`;
export const rate = (perSecond) => `${compact.format(perSecond < 100 ? Math.round(perSecond * 10) / 10 : perSecond)}/s`;
export const percent = (share) => `${Math.round(share * 100)}%`;
export const times = (factor) => `${factor.toFixed(1)}×`;

export function bytes(value) {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(1, value)) / 10));
  const scaled = value / 1024 ** power;
  return `${scaled.toFixed(power > 0 && scaled < 100 ? 1 : 0)} ${['B', 'KiB', 'MiB', 'GiB', 'TiB'][power]}`;
}

export function duration(millis) {
  const seconds = Math.floor(millis / 1000);
  if (seconds < 60) {
    return seconds === 0 ? `${Math.round(millis)} ms` : `${seconds} s`;
  }
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Epoch milliseconds in UTC. Event time is any long, and not every long is a date. */
export function instant(millis) {
  const date = new Date(millis);
  return Number.isNaN(date.getTime()) ? `${millis} ms` : date.toISOString().replace('T', ' ').replace(/\.\d+Z/, 'Z');
}

/** A chain by its ends. */
export const chain = (operators) =>
  (operators.length > 3 ? [operators[0], '…', operators.at(-1)] : operators).join(' → ');
