import type { PlannerMode } from "../agent/planner.ts";
import { type Company, readCompany } from "../linkedin/reads/company.ts";
import { type Profile, readProfile } from "../linkedin/reads/profile.ts";
import { noteConnected } from "./followups.ts";
import type { Reader } from "./records.ts";
import { noteCompany } from "./referrals.ts";

// Reading people and companies from the site, and noting what shows there.

export async function showProfile(services: Reader, url: string, brief: boolean, mode: PlannerMode): Promise<Profile> {
  const profile = await services.read(mode, (reading) => readProfile(reading, url, brief));
  if (profile.connectionState === "connected") await noteConnected(services.book, profile.url);
  return profile;
}

export async function showCompany({ read, links }: Reader, url: string, mode: PlannerMode): Promise<Company> {
  const company = await read(mode, (reading) => readCompany(reading, url));
  await noteCompany(links, { name: company.name, url: company.url });
  return company;
}
