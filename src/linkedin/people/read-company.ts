import { queryString } from "../reading/paging.ts";
import { type ReadContext, readPage } from "../reading/read-page.ts";
import { valueOn } from "../reading/reader.ts";
import { companyUrlOf, ORIGIN } from "../urls.ts";
import { type CompanyFacts, companyPage } from "./company-page.ts";
import { type PageResult, pageResults } from "./page-results.ts";
import { type PageFacet, readCompanyIds } from "./referrals.ts";

export type Company = CompanyFacts & {
  url: string;
  /** Facts that the page may have, under titles that are not known. */
  notRead?: string[];
};

export async function readCompany(context: ReadContext, url: string): Promise<Company> {
  const { viewer, log } = context;
  log.progress("Reading the company's page");
  await viewer.open(`${url}about/`);
  const { value, reading } = await readPage(context, companyPage);
  const { name, ...facts } = value;
  const notRead = reading.notRead.filter((fact) => !value[fact as keyof CompanyFacts]);
  return { name, url: companyUrlOf(viewer.tab.url) ?? url, ...facts, ...(notRead.length > 0 && { notRead }) };
}

/** The ids by which the site's search knows the company or school at `url`. None if its page does not link to its people. */
export async function findCompanyIds(
  { viewer, log }: ReadContext,
  url: string,
  facet: PageFacet,
): Promise<{ name?: string; ids?: string[] }> {
  log.progress(`Reading ${url}`);
  await viewer.open(`${url}about/`);
  await viewer.until((seen) => readCompanyIds(seen, facet));
  const page = await viewer.settled();
  return { name: valueOn(companyPage, page)?.name, ids: readCompanyIds(page, facet) };
}

/** The first page of the companies or schools that the site finds for `name`. */
export async function searchPages(
  context: ReadContext,
  kind: "companies" | "schools",
  name: string,
): Promise<PageResult[]> {
  context.log.progress(`Looking up ${name}`);
  await context.viewer.open(`${ORIGIN}/search/results/${kind}/?${queryString([["keywords", name]])}`);
  return (await readPage(context, pageResults)).value.rows;
}
