export interface Filters {
  applied: string[];
  dropped: string[];
}

/** The names of the filters that the site has `held` to, and of the others. */
export function filterNames<Filter extends { name: string }>(all: Filter[], held: Filter[]): Filters {
  const dropped = all.filter((filter) => !held.includes(filter));
  return { applied: held.map(({ name }) => name), dropped: dropped.map(({ name }) => name) };
}

export function queryString(pairs: string[][]): string {
  return pairs.map(([key, value = ""]) => `${key}=${encodeURIComponent(value.toWellFormed())}`).join("&");
}
