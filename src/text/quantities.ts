/** Such as `12,345`. The first use of a locale costs every job 15 ms, and a small whole number needs none. */
export function formatNumber(amount: number): string {
  return Number.isInteger(amount) && Math.abs(amount) < 1000
    ? String(amount)
    : amount.toLocaleString('en-US');
}

export function count(amount: number, noun: string, plural: string = `${noun}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? noun : plural}`;
}

export function duration(seconds: number): string {
  if (seconds < 59.95) return `${seconds.toFixed(seconds < 1 ? 2 : 1)} s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

export function byteSize(bytes: number): string {
  const units = ['bytes', 'KiB', 'MiB', 'GiB', 'TiB'];
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power] ?? ''}`;
}
