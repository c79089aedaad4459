import type { Status } from "../actions/action.ts";
import { actionSummary } from "../actions/result.ts";
import type { Party } from "../agent/task.ts";
import type { App } from "../app.ts";
import { type ApplicationRecord, findApplication } from "../jobs/applications.ts";
import { type FoundJobs, findJobs, findSavedJobs, showJob } from "../jobs/finding.ts";
import { type JobFilter, type ListedJob, listJobs } from "../jobs/tracking.ts";
import { parseCompany, parseJob, parsePerson, parseThreadOrPerson } from "../linkedin/pasted-links.ts";
import { type Company, readCompany } from "../linkedin/reads/company.ts";
import { type Inbox, readInbox } from "../linkedin/reads/inbox.ts";
import { type Invitations, readInvitations } from "../linkedin/reads/invitations.ts";
import type { SavedJobs } from "../linkedin/reads/job-lists.ts";
import type { JobQuery } from "../linkedin/reads/job-search.ts";
import { type PeopleQuery, type PeopleSearch, searchPeople } from "../linkedin/reads/people-search.ts";
import { type Profile, readAccount } from "../linkedin/reads/profile.ts";
import { OWN_PROFILE_URL } from "../linkedin/urls.ts";
import type { Contact, ContactFilter } from "../people/contacts.ts";
import { type FollowUp, listFollowUps } from "../people/followups.ts";
import { type FoundThread, showProfile, showThread } from "../people/reading.ts";
import { type ActionView, viewOfAction } from "./action-view.ts";

/** All that a READ tool can do. */
export class ReadPorts {
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  account(): Promise<Party> {
    return this.#app.read("recipe", ({ viewer }) => readAccount(viewer));
  }

  searchPeople(query: Omit<PeopleQuery, "max">, max = this.#app.settings.DEFAULT_MAX_RESULTS): Promise<PeopleSearch> {
    return this.#app.read("auto", (reading) => searchPeople(reading, { ...query, max }));
  }

  searchJobs(query: Omit<JobQuery, "max">, max = this.#app.settings.DEFAULT_MAX_RESULTS): Promise<FoundJobs> {
    return findJobs(this.#app, { ...query, max }, "auto");
  }

  job(link: string): ReturnType<typeof showJob> {
    return showJob(this.#app, parseJob(link), "auto");
  }

  savedJobs(range: { max: number; start: number }): Promise<SavedJobs> {
    return findSavedJobs(this.#app, range, "auto");
  }

  trackedJobs(filter: JobFilter): Promise<ListedJob[]> {
    return listJobs(this.#app.tracker, filter);
  }

  profile(link: string | undefined, brief: boolean): Promise<Profile> {
    const url = link === undefined ? OWN_PROFILE_URL : parsePerson(link);
    return showProfile(this.#app, url, brief, "auto");
  }

  company(link: string): Promise<Company> {
    const url = parseCompany(link);
    return this.#app.read("auto", (reading) => readCompany(reading, url));
  }

  application(link: string): Promise<ApplicationRecord> {
    return findApplication(this.#app, parseJob(link));
  }

  inbox(query: { max: number; unread?: boolean }): Promise<Inbox> {
    return this.#app.read("recipe", (reading) => readInbox(reading, query));
  }

  thread(link: string): Promise<FoundThread> {
    return showThread(this.#app, parseThreadOrPerson(link));
  }

  invitations(query: { max: number; sent?: boolean }): Promise<Invitations> {
    return this.#app.read("recipe", (reading) => readInvitations(reading, query));
  }

  contacts(filter: ContactFilter): Promise<Contact[]> {
    return this.#app.contacts.list(filter);
  }

  followUps(days: number): Promise<FollowUp[]> {
    return listFollowUps(this.#app, days);
  }

  async action(id: string): Promise<ActionView> {
    return viewOfAction(await this.#app.book.find(id));
  }

  async actions(status: Status | undefined): Promise<object[]> {
    const { actions } = await this.#app.book.read();
    return actions
      .filter((action) => (status ?? action.status) === action.status)
      .map(actionSummary)
      .reverse();
  }
}
