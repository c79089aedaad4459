import type { PlannerMode } from "../agent/planner.ts";
import { type Company, readCompany } from "../linkedin/people/read-company.ts";
import { type Profile, readProfile } from "../linkedin/profile/read-profile.ts";
import { noteConnected } from "../records/people/followups.ts";
import type { RecordsWithSite } from "../records/records.ts";
import { remember } from "./site-ids.ts";

// Reading people and companies from the site, and noting what shows there.

export async function showProfile(
  services: RecordsWithSite,
  url: string,
  brief: boolean,
  mode: PlannerMode,
): Promise<Profile> {
  const profile = await services.read(mode, (context) => readProfile(context, url, brief));
  if (profile.connectionState === "connected") await noteConnected(services.book, profile.url);
  return profile;
}

export async function showCompany({ read, links }: RecordsWithSite, url: string, mode: PlannerMode): Promise<Company> {
  const company = await read(mode, (context) => readCompany(context, url));
  await remember(links, "companies", { name: company.name, url: company.url });
  return company;
}
