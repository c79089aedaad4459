/** What must never happen, counted by the practice site's ledger. */
export const faults = {
  duplicates: 0,
  "wrong recipients or texts": 0,
  "COMPLETED without a write": 0,
  "FAILED with a write": 0,
  "lost records": 0,
  "partial reads called complete": 0,
  "failures on a slow site": 0,
};

export function count(fault: keyof typeof faults, happened: boolean, where: string) {
  if (!happened) return;
  faults[fault]++;
  console.error(`FAULT, ${fault}: ${where}`);
}
