/** The values of the job filters, each with the site's code for it. */
export const JOB_FILTERS = {
  postedWithin: { "24h": "r86400", week: "r604800", month: "r2592000" },
  workType: { "on-site": "1", remote: "2", hybrid: "3" },
  employmentType: {
    "full-time": "F",
    "part-time": "P",
    contract: "C",
    temporary: "T",
    volunteer: "V",
    internship: "I",
    other: "O",
  },
} as const;

export type JobFilterValue<Name extends keyof typeof JOB_FILTERS> = keyof (typeof JOB_FILTERS)[Name] & string;

export function jobFilterValues<Name extends keyof typeof JOB_FILTERS>(name: Name): JobFilterValue<Name>[] {
  return Object.keys(JOB_FILTERS[name]) as JobFilterValue<Name>[];
}
