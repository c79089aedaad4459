import { fold, linesOf, textOf } from "../../page/page-text.ts";
import { contains, controlsIn, findAll, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { isJobDescription, jobIdOfDescription } from "../attributes.ts";
import { isAside, liesAside, mainOf } from "../reading/regions.ts";
import { jobIdOf, siteLink } from "../urls.ts";
import type { JobRow } from "./row.ts";

/** The job that is open beside a list of results. */
export interface JobPane {
  id: string;
  /** Whether its top gives this row's title and company. */
  shows(job: JobRow): boolean;
}

/** None while the pane lags behind the address: everything that names the open job must name the same one. */
export function readJobPane(page: Snapshot, rows: PageNode[]): JobPane | undefined {
  const content = mainOf(page);
  const isOutside = (node: PageNode): boolean => !liesAside(node) && !rows.some((row) => contains(row, node));
  const link = controlsIn(content).find((node) => jobIdOf(node.attrs?.href) && textOf(node) && isOutside(node));
  const [id, other] = new Set(
    [
      siteLink(page.url)?.searchParams.get("currentJobId") ?? jobIdOf(page.url),
      jobIdOf(link?.attrs?.href),
      findAll(content, jobIdOfDescription).map(jobIdOfDescription)[0],
    ].filter((found) => /^\d{5,19}$/.test(found ?? "")),
  );
  if (!id || other) return undefined;
  const facts = linesOf(content, (node) => rows.includes(node) || isAside(node) || isJobDescription(node)).flatMap(
    ({ text }) => [fold(text), ...fold(text).split(" · ")],
  );
  return {
    id,
    shows: ({ title, company }) =>
      ((link !== undefined && fold(textOf(link)) === fold(title)) || facts.includes(fold(title))) &&
      (company === undefined || facts.includes(fold(company))),
  };
}
