import { invitationList } from "../../../src/linkedin/invitations/list.ts";
import { JOB_LISTS } from "../../../src/linkedin/jobs/list.ts";
import { jobPage } from "../../../src/linkedin/jobs/page.ts";
import { inboxList } from "../../../src/linkedin/messaging/inbox-list.ts";
import { peopleResults } from "../../../src/linkedin/people/results.ts";
import { postList } from "../../../src/linkedin/posts/card.ts";
import { sectionHeadings } from "../../../src/linkedin/profile/section-readers.ts";
import { topCard } from "../../../src/linkedin/profile/top-card.ts";
import type { Reader } from "../../../src/linkedin/reading/reader.ts";
import { gapOfReader } from "../../../src/linkedin/words/reading-gap.ts";
import type { Snapshot } from "../../../src/page/snapshot.ts";

const READERS: [RegExp, Reader<unknown>][] = [
  [/\/jobs\/view\//, jobPage],
  [/\/jobs\/search/, JOB_LISTS.search],
  [/\/(my-items|jobs-tracker)\//, JOB_LISTS.saved],
  [/\/invitation-manager\//, invitationList],
  [/\/messaging\//, inboxList],
  [/\/search\/results\/people/, peopleResults],
  [/\/recent-activity\//, postList],
];

/** The gap of the reader that a read of this page runs. */
export function gapOn(page: Snapshot, moment: "open" | "end") {
  if (/\/in\/[^/]+\/$/.test(page.url)) return gapOfReader(moment === "open" ? topCard : sectionHeadings, page);
  const reader = READERS.find(([path]) => path.test(page.url))?.[1];
  return reader && gapOfReader(reader, page);
}
