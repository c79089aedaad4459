import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import { type Control, closest, controlsIn, isControl, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { partsOf } from "../../text/phrases.ts";
import { isOpenTab } from "../reading/counts.ts";
import { hoursAgo } from "../reading/dates.ts";
import { type Frame, listReader } from "../reading/list.ts";
import type { Take } from "../reading/reader.ts";
import { mainOf } from "../reading/regions.ts";
import { jobIdOf, showsAppliedJobs } from "../urls.ts";
import { isLabelled, says } from "../vocabulary/index.ts";
import { countOnTab, JOB_LISTS } from "./list.ts";
import { headOf, type ListedJob, missRowWords, readJobRow } from "./row.ts";

// The Applied tab of the user's jobs. Its rows look like those of Saved, which the site shows when it ignores the address.

export interface AppliedRow extends ListedJob {
  /** What the site says of the application, such as "Application viewed 2d ago". */
  siteStatus?: string;
  /** The application is at least this old. */
  hoursOld?: number;
  /** What shows that the user has applied: the row's own words, or only the tab that it is on. */
  proof?: "words" | "tab";
}

const tellsOfApplication = (text: string): boolean => says("applied", text) || says("applicationNews", text);

/** In a table a row is only its first cell. The other cells hold the user's own notes too, so only known words count. */
function newsBeside(item: PageNode, id: string | undefined, page: Snapshot): Line[] {
  const holdsOtherJob = (node: PageNode): boolean =>
    controlsIn(node).some(({ attrs }) => (jobIdOf(attrs?.href) ?? id) !== id);
  const box = closest(item, ({ parent }) => !parent || parent === mainOf(page) || holdsOtherJob(parent)) ?? item;
  const lines = box === item ? [] : linesOf(box, (node) => node === item || (node !== box && isControl(node)));
  return lines.filter(({ text }) => partsOf(text).some(tellsOfApplication));
}

function readAppliedRow(item: PageNode, take: Take, page: Snapshot): AppliedRow | undefined {
  const job = readJobRow(item, take, page);
  if (!job?.id) return undefined;
  const isOffer = ({ node, text }: Line): boolean =>
    /[?？]$/.test(text) || closest(node, (it) => isControl(it) && !jobIdOf(it.attrs?.href)) !== undefined;
  const lines = [...(headOf(item)?.below ?? []).filter((line) => !isOffer(line)), ...newsBeside(item, job.id, page)];
  take.passage(lines);
  // The age of the posting follows that of the application, in brackets.
  const parts = lines.flatMap(({ text }) => partsOf(text)).flatMap((part) => part.split(/\s*(?=[(（][^()（）]*\d)/));
  const age = parts.find((part) => /^[(（].*\d.*[)）]$|^(re)?posted\b/i.test(part));
  const isFact = (part: string): boolean => [age, job.pay, job.workType].includes(part) || says("easyApply", part);
  const status = [...new Set(parts.filter((part) => !isFact(part)))];
  const news = status.filter((part) => tellsOfApplication(part) || says("appliedTab", part));
  const ages = news.flatMap((part) => hoursAgo(part, page.language) ?? []);
  return {
    ...job,
    posted: age?.replace(/^[(（]|[)）]$/g, ""),
    labels: [],
    siteStatus: status.join(" · ") || undefined,
    hoursOld: ages.length > 0 ? Math.max(...ages) : undefined,
    proof: news.length > 0 ? "words" : undefined,
  };
}

function appliedTabs({ above }: Frame): Control[] {
  const leadsThere = (tab: Control): boolean => isOpenTab(tab) && showsAppliedJobs(tab.attrs?.href);
  return above.controls.filter((tab) => textOf(tab) && (isLabelled("appliedTab", tab) || leadsThere(tab)));
}

/** The address is no proof, since the site can keep it and show another tab. */
function checkTab(frame: Frame, take: Take, page: Snapshot, rows: AppliedRow[]): undefined {
  missRowWords(rows, take, page.language);
  const [own, open] = [appliedTabs(frame), frame.above.controls.filter((tab) => isOpenTab(tab) && textOf(tab))];
  const told = rows.filter(({ proof }) => proof).length;
  const isOpen = own.some(isOpenTab);
  const isOther = isOpen
    ? told === 0 && rows.some(({ posted, siteStatus }) => posted && !siteStatus)
    : open.some(({ role }) => own.some((tab) => tab.role === role));
  if (isOther) return take.refuse("contradicted", "the site shows another of your lists in its place");
  if (isOpen) for (const row of rows) row.proof ??= "tab";
  if (isOpen || (rows.length > 0 ? told > rows.length / 2 : showsAppliedJobs(page.url))) return undefined;
  take.miss({ terms: ["appliedTab"], need: "needed", kind: "control", among: open });
  return take.refuse("ambiguous", "the page does not show that it is that list");
}

export const appliedJobs = listReader<AppliedRow>({
  ...JOB_LISTS.saved.kind,
  about: "your list of jobs applied to",
  none: "noAppliedJobs",
  row: readAppliedRow,
  total: (frame) => countOnTab(frame, appliedTabs(frame)),
  around: checkTab,
  // A model could point to the rows, but not vouch for the tab.
  forModel: undefined,
});
