/** The one of `values` that `given` means, in any letter case, and with `-`, `_` or a space. */
export function choiceOf<T extends string>(values: readonly T[], given: string): T | undefined {
  const plain = (value: string): string => value.trim().toLowerCase().replace(/[-_ ]/g, "");
  return values.find((candidate) => plain(candidate) === plain(given));
}

/** The degrees in a list such as `1,2` or `2nd 3rd+`. None if it holds anything else. */
export function degreesIn(given: string): (1 | 2 | 3)[] | undefined {
  const parts = given.split(/[\s,]+/).filter(Boolean);
  if (parts.length === 0 || !parts.every((part) => /^(1(st)?|2(nd)?|3(rd)?\+?)$/i.test(part))) return undefined;
  return ([1, 2, 3] as const).filter((degree) => parts.some((part) => part.startsWith(String(degree))));
}
