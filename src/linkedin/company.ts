import { z } from "zod";
import { extractWithModel } from "../agent/extraction.ts";
import type { Snapshot } from "../agent/snapshot.ts";
import type { Model } from "../model/types.ts";
import { type CompanyFacts, readCompanyPage } from "./readers/company-page.ts";
import { type Reading, readPage } from "./reading.ts";
import { companyUrlOf } from "./urls.ts";

export type Company = CompanyFacts & { url: string };

async function companyByModel(model: Model, page: Snapshot): Promise<CompanyFacts | undefined> {
  const text = z.string().nullish();
  const found = await extractWithModel(model, page, {
    description: "the company whose page this is",
    form: '{"name":"","website":"","industry":"","size":"","headquarters":""}',
    schema: z.object({ name: text, website: text, industry: text, size: text, headquarters: text }),
  });
  const name = found?.keep(found.value.name);
  if (!found || !name) return undefined;
  return { ...Object.fromEntries(Object.entries(found.value).map(([key, value]) => [key, found.keep(value)])), name };
}

export async function readCompany(reading: Reading, url: string): Promise<Company> {
  const { viewer, log } = reading;
  log.progress("Reading the company's page");
  await viewer.open(`${url}about/`);
  const { name, ...facts } = await readPage(reading, "The company's page", {
    structural: readCompanyPage,
    byModel: companyByModel,
  });
  return { name, url: companyUrlOf(viewer.tab.url) ?? url, ...facts };
}
