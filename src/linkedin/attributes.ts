import type { PageNode } from "../page/snapshot.ts";
import { MEMBER_ID } from "./urls.ts";

/** The only attributes of the site's own that are read. Everything else goes by role, name and link target. */
export const SITE_ATTRIBUTES = [
  "componentkey",
  "data-display-contents",
  "data-easy-apply-next-button",
  "data-id",
  "data-live-test-easy-apply-review-button",
  "data-live-test-easy-apply-submit-button",
  "data-member-id",
  "data-event-urn",
  "data-occludable-job-id",
  "data-testid",
  "data-urn",
  "data-view-name",
  "id",
] as const;

function attribute(node: PageNode | undefined, name: (typeof SITE_ATTRIBUTES)[number]): string | undefined {
  return node?.attrs?.[name];
}

function has(node: PageNode, name: (typeof SITE_ATTRIBUTES)[number]): boolean {
  return attribute(node, name) !== undefined;
}

function componentKey(node: PageNode): string {
  return attribute(node, "componentkey") ?? "";
}

export function isNewTopCard(node: PageNode): boolean {
  return /profile\.card\.ref.*Topcard$/.test(componentKey(node));
}

export function memberIdOfCard(node: PageNode): string | undefined {
  return isNewTopCard(node) ? MEMBER_ID.exec(componentKey(node).replace(/Topcard$/, ""))?.[0] : undefined;
}

export function isClassicTopCard(node: PageNode): boolean {
  return attribute(node, "data-member-id") !== undefined;
}

/** The new layout keeps both degree badges in the page, and wraps the false one. */
export function isWrappedBadge(node: PageNode): boolean {
  return attribute(node.parent, "data-display-contents") !== undefined;
}

/** Any of the new layout's cards of a profile. */
export function isProfileCard(node: PageNode): boolean {
  return componentKey(node).includes("profile.card.ref");
}

/** The place for one batch of the new layout's lower cards, which is empty until that has loaded. */
export function isCardBatch(node: PageNode): boolean {
  return componentKey(node).startsWith("profileCardsBelowActivity");
}

/** The new layout's card of a section, on the profile or on the section's own page. */
export function isSectionCard(node: PageNode, key: string): boolean {
  if (attribute(node, "data-testid")?.toLowerCase().startsWith(`profile_${key.toLowerCase()}detailssection`))
    return true;
  const ending = `(?<!Volunteer)${key}(TopLevel(Section)?|DetailsSection)?$`;
  return isProfileCard(node) && new RegExp(ending, "i").test(componentKey(node));
}

/** The classic layout's anchor inside a section. */
export function isSectionAnchor(node: PageNode, id: string): boolean {
  return attribute(node, "id") === id;
}

export function isSectionEntry(node: PageNode): boolean {
  return /^entity-collection-item|profile\.skill(\(|Row)(?!.*divider)/.test(componentKey(node));
}

export function isLongText(node: PageNode): boolean {
  return attribute(node, "data-testid") === "expandable-text-box";
}

export function isSideRail(node: PageNode): boolean {
  return node.role === "complementary" || componentKey(node).endsWith("RightRail");
}

export function isNextPage(node: PageNode): boolean {
  return attribute(node, "data-testid") === "pagination-controls-next-button-visible";
}

export function isConnectionCard(node: PageNode): boolean {
  return componentKey(node).startsWith("ConnectionCard_");
}

export function isAccountChooser(node: PageNode): boolean {
  return attribute(node, "id") === "rememberme-div";
}

/** A message's id, which is stable across reloads. */
export function messageIdOf(node: PageNode): string | undefined {
  return attribute(node, "data-event-urn");
}

/** The job of a row in a list of results. The new layout's rows have no link, and a classic one may still be empty. */
export function jobIdOfRow(node: PageNode): string | undefined {
  return attribute(node, "data-occludable-job-id") ?? /^job-card-component-ref-(\d+)$/.exec(componentKey(node))?.[1];
}

export function isJobDescription(node: PageNode): boolean {
  return attribute(node, "id") === "job-details" || componentKey(node).startsWith("JobDetails_AboutTheJob_");
}

/** The new layout's column of results. */
export function isJobResults(node: PageNode): boolean {
  return componentKey(node) === "SearchResultsMainContent";
}

export function jobIdOfDescription(node: PageNode): string | undefined {
  return /^JobDetails_AboutTheJob_(\d+)$/.exec(componentKey(node))?.[1];
}

/** The classic layout's Apply button. It has the role of a link where it leads to the company's own site. */
export function isClassicApply(node: PageNode): boolean {
  return attribute(node, "id") === "jobs-apply-button-id";
}

/** The dialog with which a guest's page asks them to sign in, in any language. */
export function isSignInPrompt(node: PageNode): boolean {
  return attribute(node, "id") === "base-contextual-sign-in-modal";
}

export function isGuestContent(node: PageNode): boolean {
  return attribute(node, "id") === "main-content";
}

/** An application's button to the next step or to the review, in any language. Not every load has `data-view-name`. */
export function isNextStep(node: PageNode): boolean {
  return (
    has(node, "data-easy-apply-next-button") ||
    has(node, "data-live-test-easy-apply-review-button") ||
    /^(continue|review)-unify$/.test(attribute(node, "data-view-name") ?? "")
  );
}

export function isSubmit(node: PageNode): boolean {
  return has(node, "data-live-test-easy-apply-submit-button") || attribute(node, "data-view-name") === "submit-unify";
}

export function isFollowBox(node: PageNode): boolean {
  return attribute(node, "id") === "follow-company-checkbox";
}

export function isNumberField(node: PageNode): boolean {
  return attribute(node, "id")?.endsWith("-numeric") ?? false;
}

/** The classic form's drop-down, whose first option asks for a choice in the job's language. */
export function startsWithPlaceholder(node: PageNode): boolean {
  return attribute(node, "id")?.startsWith("text-entity-list-form-component") ?? false;
}

/** What the new form puts around each question. */
export function isQuestionWrapper(node: PageNode): boolean {
  return componentKey(node).startsWith("easyApplyFieldFocus");
}

/** The heading of the pop-up notices that the new layout keeps inside an open dialog. */
export function isToastsTitle(node: PageNode): boolean {
  return attribute(node, "data-testid") === "toasts-title";
}

/** The post that a card of the classic layout holds, such as `urn:li:activity:7000000000000000001`. */
export function postUrnOfCard(node: PageNode): string | undefined {
  const urn = attribute(node, "data-urn") ?? attribute(node, "data-id") ?? "";
  return /^urn:li:(activity|share|ugcPost):\d+$/.test(urn) ? urn : undefined;
}

/** The new layout names a post only on its row of reactions, and in the keys of its comments. */
export function postUrnOfPart(node: PageNode): string | undefined {
  const id =
    /^ReactionFacepileCollection-urn:li:activity:(\d+)/.exec(attribute(node, "data-testid") ?? "")?.[1] ??
    /activity:(\d+),/.exec(commentIdOf(node) ?? "")?.[1];
  return id && `urn:li:activity:${id}`;
}

/** The post that the key of its comment tools starts with, still encoded. */
export function packedPostOf(node: PageNode): string | undefined {
  return /^([\w+/=-]+)-replaceableCommentTools/.exec(componentKey(node))?.[1];
}

/** A comment's id, which is stable across reloads. Several wrappers of one comment can have it. */
export function commentIdOf(node: PageNode): string | undefined {
  return (["componentkey", "id", "data-id", "data-urn"] as const)
    .map((name) => /^(?:replaceableComment_)?(urn:li:comment:.+)/.exec(attribute(node, name) ?? "")?.[1])
    .find(Boolean);
}

/** The button that sends a comment or a reply, or its wrapper. */
export function isCommentButtonSection(node: PageNode): boolean {
  return (["componentkey", "id", "data-testid"] as const).some((name) =>
    attribute(node, name)?.includes("commentButtonSection"),
  );
}

export function isPostEditor(node: PageNode): boolean {
  return (["componentkey", "id", "data-testid"] as const).some(
    (name) => attribute(node, name) === "ShareBox_textEditor",
  );
}

/** The classic layout's hint on how to enlarge a post's picture. */
export function isPictureHint(node: PageNode): boolean {
  return attribute(node, "id")?.startsWith("update-components-image") ?? false;
}
