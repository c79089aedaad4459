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

/** The newer search has one facet for both filters, with a number for each and for most of their values. */
export const NEW_SEARCH_FILTERS = {
  workType: { group: "f_SA_id_225001", codes: { "on-site": "296001", remote: "272001", hybrid: "1621001" } },
  employmentType: {
    group: "f_SA_id_226001",
    codes: {
      "full-time": "272015",
      "part-time": "273001",
      contract: "274001",
      volunteer: "272002",
      internship: "275001",
    },
  },
} as const;

export type JobFilterValue<Name extends keyof typeof JOB_FILTERS> = keyof (typeof JOB_FILTERS)[Name] & string;

export function jobFilterValues<Name extends keyof typeof JOB_FILTERS>(name: Name): JobFilterValue<Name>[] {
  return Object.keys(JOB_FILTERS[name]) as JobFilterValue<Name>[];
}
