const pad = (value: number, digits: number): string => String(Math.floor(value)).padStart(digits, '0');

/** "00:12.400", with hours in front once there are any. */
export function clockText(ms: number): string {
  const hours = ms >= 3_600_000 ? `${pad(ms / 3_600_000, 1)}:` : '';
  return `${hours}${pad((ms / 60_000) % 60, 2)}:${pad((ms / 1000) % 60, 2)}.${pad(ms % 1000, 3)}`;
}
