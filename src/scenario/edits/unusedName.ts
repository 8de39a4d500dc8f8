/** `wanted` if it is free, otherwise the same with the next free number: "audit-2", or "queue-2" after "queue-1". */
export function unusedName(wanted: string, isTaken: (name: string) => boolean): string {
  if (!isTaken(wanted)) return wanted;
  const [, stem = wanted, number = '1'] = /^(.*)-(\d{1,9})$/s.exec(wanted) ?? [];
  for (let next = Number(number) + 1; ; next++) {
    if (!isTaken(`${stem}-${next}`)) return `${stem}-${next}`;
  }
}
