/** A filter that takes some of a few values. */
export interface ChoiceFilter {
  /** Its key in the address of a search. */
  key: string;
  /** The site's code for each value. */
  codes: Record<string, string>;
  /** The newer search has one facet for several filters, with a number for each and for most of their values. */
  newer?: { group: string; codes: Record<string, string> };
  /** Whether a search that drops the filter understands one of its values among the keywords. */
  worksAsWords?: boolean;
  /** The code that holds where the address has none. */
  usual?: string;
}

export const JOB_FILTERS = {
  postedWithin: { key: "f_TPR", codes: { "24h": "r86400", week: "r604800", month: "r2592000" } },
  workType: {
    key: "f_WT",
    codes: { "on-site": "1", remote: "2", hybrid: "3" },
    newer: { group: "f_SA_id_225001", codes: { "on-site": "296001", remote: "272001", hybrid: "1621001" } },
    worksAsWords: true,
  },
  employmentType: {
    key: "f_JT",
    codes: {
      "full-time": "F",
      "part-time": "P",
      contract: "C",
      temporary: "T",
      volunteer: "V",
      internship: "I",
      other: "O",
    },
    newer: {
      group: "f_SA_id_226001",
      codes: {
        "full-time": "272015",
        "part-time": "273001",
        contract: "274001",
        volunteer: "272002",
        internship: "275001",
      },
    },
  },
  level: {
    key: "f_E",
    codes: { internship: "1", entry: "2", associate: "3", "mid-senior": "4", director: "5", executive: "6" },
  },
  sort: { key: "sortBy", codes: { newest: "DD", relevant: "R" }, usual: "R" },
} satisfies Record<string, ChoiceFilter>;

export type JobFilterName = keyof typeof JOB_FILTERS;
export type JobFilterValue<Name extends JobFilterName> = keyof (typeof JOB_FILTERS)[Name]["codes"] & string;

export function jobFilterValues<Name extends JobFilterName>(name: Name): JobFilterValue<Name>[] {
  return Object.keys(JOB_FILTERS[name].codes) as JobFilterValue<Name>[];
}
