import { type ReadContext, readPage } from "../reading/read-page.ts";
import { valueOn } from "../reading/reader.ts";
import { companyUrlOf } from "../urls.ts";
import { type CompanyFacts, companyPage } from "./company-page.ts";
import { readCompanyIds } from "./referrals.ts";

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

/** The ids by which the site's search knows the company at `url`. None if its page does not link to its people. */
export async function findCompanyIds(
  { viewer, log }: ReadContext,
  url: string,
): Promise<{ name?: string; ids?: string[] }> {
  log.progress("Reading the company's page");
  await viewer.open(`${url}about/`);
  await viewer.until(readCompanyIds);
  const page = await viewer.settled();
  return { name: valueOn(companyPage, page)?.name, ids: readCompanyIds(page) };
}
