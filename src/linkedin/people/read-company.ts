import { extractFacts, textsOf } from "../../agent/extraction/index.ts";
import type { Model } from "../../model/types.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import { linesForModel } from "../reading/page-lines.ts";
import { type ReadContext, readPage } from "../reading/read-page.ts";
import { companyUrlOf } from "../urls.ts";
import { type CompanyFacts, readCompanyPage, unreadFacts } from "./company-page.ts";
import { readCompanyIds } from "./referrals.ts";

export type Company = CompanyFacts & {
  url: string;
  /** Facts that the page may have, under titles that are not known. */
  notRead?: string[];
};

async function companyByModel(model: Model, page: Snapshot): Promise<CompanyFacts | undefined> {
  const { values, cut } = await extractFacts(model, linesForModel(page), {
    description: "the company whose page this is, and none of the other companies",
    fields: {
      name: "line",
      overview: "text",
      website: "line",
      industry: "line",
      size: "line",
      headquarters: "line",
      type: "line",
      founded: "line",
      specialties: "line",
    },
    needed: ["name", "industry", "size"],
  });
  const { name, overview, ...facts } = textsOf(values);
  return name ? { name, ...facts, overview: cut.length > 0 ? undefined : overview } : undefined;
}

export async function readCompany(context: ReadContext, url: string): Promise<Company> {
  const { viewer, log } = context;
  log.progress("Reading the company's page");
  await viewer.open(`${url}about/`);
  const { name, ...facts } = await readPage(context, "The company's page", {
    structural: readCompanyPage,
    byModel: companyByModel,
  });
  const notRead = unreadFacts(viewer.lastPage ?? (await viewer.look()), { name, ...facts });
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
  return { name: readCompanyPage(page)?.name, ids: readCompanyIds(page) };
}
