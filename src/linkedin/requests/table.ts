import type { Write } from "../../browser/writes.ts";
import { fold } from "../../page/page-text.ts";
import { allStrings, at, entriesIn, isObject, listAt, type Payload, strings, valuesNamed } from "./body.ts";
import { ACTS, conversationIds, FOLLOW_CHOICE, idInUrn, memberIds, personFacts } from "./facts.ts";

// The site's requests, as other projects' public captures and clients give them. None has been seen on the live site.
//
// A classic request is named by its path under /voyager/api/, with `*` for an id, and by its `action` or its GraphQL
// query. A new-style one is named by `sdui:` and its id. A name matches whole.

export interface Said {
  /** The path's last part, such as the URN of what is changed. */
  id: string;
  body: unknown;
  /** The arguments of a new-style request. Without them, `values` is empty. */
  payload: Payload;
}

export interface KnownWrite {
  names: (string | RegExp)[];
  /** All that it can be. */
  acts: string[];
  /** What it says. Nothing, if its body is not understood. */
  read?(said: Said): Write[] | undefined;
  /** Whether a successful answer, which is JSON, names what was created. */
  isCreated?(answer: unknown, body: unknown): boolean;
}

/** The answer names a new thing of this kind. What is only `included` beside it may be anything. */
function namesUrn(kind: RegExp): (answer: unknown) => boolean {
  return (answer) =>
    valuesNamed(
      isObject(answer) && { ...answer, included: [] },
      "entityUrn",
      "*value",
      "invitationUrn",
      "resourceKey",
      "*entity",
    ).some((urn) => kind.test(urn));
}

/** The text under one of `names`. If they have changed, it is any text of the payload, as long as something typed is among them. */
function typedText({ values, referred }: Payload, ...names: string[]): string[] | undefined {
  const named = strings(...names.map((name) => values[name]));
  if (named.length > 0) return [named.find(Boolean) ?? ""];
  const typed = allStrings(referred).filter(Boolean);
  return typed.length > 0 ? [...typed, ...allStrings(values)] : undefined;
}

function firstText(...values: unknown[]): string[] | undefined {
  const [text] = strings(...values);
  return text === undefined ? undefined : [text];
}

/** A write of which nothing could be read is not understood. */
function ifSaying(write: Write): Write[] | undefined {
  const facts = Object.values({ ...write.to, ...write.settings });
  return write.texts || facts.some((values) => values?.length) ? [write] : undefined;
}

/** Without a note's own field it has no note, unless the note stands in another. */
function invitation(to: Write["to"], note: unknown, all: unknown): Write[] | undefined {
  if (typeof note === "string") return [{ acts: [ACTS.invite], to, texts: [note] }];
  return ifSaying({ acts: [ACTS.invite], to })?.map((write) => ({ ...write, texts: ["", ...allStrings(all)] }));
}

function message({ body }: Said): Write[] | undefined {
  if (entriesIn(at(body, "hostMessageCreateContent")).some(([key]) => key === "premiumInMail"))
    return [{ acts: ["an InMail"] }];
  const [text] = strings(at(body, "message.body.text"));
  const contents = listAt(body, "message.renderContentUnions");
  const to = {
    person: memberIds(allStrings(at(body, "hostRecipientUrns"))),
    conversation: conversationIds(idInUrn(strings(at(body, "message.conversationUrn"))[0])),
  };
  const sender = memberIds(strings(at(body, "mailboxUrn")));
  const file = (name: unknown): Write => ({
    acts: [ACTS.file],
    to,
    settings: { sender, name: strings(name).map(fold) },
  });
  const files = contents
    .filter((content) => isObject(at(content, "file")))
    .map((content) => file(at(content, "file.name")));
  if (text || (text === "" && contents.length === 0))
    return [{ acts: [ACTS.message], to, settings: { sender }, texts: [text] }, ...files];
  // A file may go in a request of its own, and in a form that is not known.
  if (text === "") return files.length > 0 ? files : [file(undefined)];
  return ifSaying({ acts: [ACTS.message, ACTS.file], to });
}

/** The site can store a message and lose its file, so the answer must name each file too. */
function namesMessage(answer: unknown, body: unknown): boolean {
  const names = new Set<unknown>(valuesNamed(answer, "name"));
  const files = listAt(body, "message.renderContentUnions");
  return namesUrn(/^urn:li:msg_message:/)(answer) && files.every((content) => names.has(at(content, "file.name")));
}

function application(jobs: string[], follows: unknown): Write[] | undefined {
  const settings = { [FOLLOW_CHOICE]: typeof follows === "boolean" ? [String(follows)] : [] };
  return ifSaying({ acts: [ACTS.apply], to: { job: jobs.filter((id) => /^\d+$/.test(id)) }, settings });
}

function audienceOf(visibility: unknown): string[] {
  const word = strings(visibility).join();
  return /^anyone$/i.test(word) ? ["anyone"] : /^connections_?only$/i.test(word) ? ["connections"] : [];
}

function post(texts: string[] | undefined, visibility: unknown): Write[] | undefined {
  return ifSaying({ acts: [ACTS.publish], texts, settings: { audience: audienceOf(visibility) } });
}

function profileEdit(field: "headline" | "about"): KnownWrite["read"] {
  return ({ payload }) => {
    const { profileId, vanityName } = payload.values;
    return ifSaying({
      acts: [ACTS[field]],
      to: personFacts(strings(profileId), strings(vanityName)),
      texts: typedText(payload, field),
    });
  };
}

function following(isOn: unknown, isCompany: boolean): Write[] {
  return [
    {
      acts: [isOn === false ? "an unfollow" : ACTS.follow],
      settings: { "kind of page": [isCompany ? "company" : "person"] },
    },
  ];
}

export const WRITES: KnownWrite[] = [
  {
    names: [/^voyagerRelationshipsDashMemberRelationships\?verifyQuotaAndCreate(V2)?$/],
    acts: [ACTS.invite],
    read: ({ body }) =>
      invitation(personFacts(strings(at(body, "invitee.inviteeUnion.memberProfile"))), at(body, "customMessage"), body),
    isCreated: namesUrn(/^urn:li:(fsd_|fs_rel)?invitation:/i),
  },
  {
    names: ["sdui:requests.mynetwork.addaAddConnection"],
    acts: [ACTS.invite],
    read: ({ payload: { values } }) =>
      invitation(
        personFacts(strings(values.nonIterableProfileId), strings(values.profileCanonicalUrl)),
        undefined,
        values,
      ),
  },
  // These three give only the invitation's id, which no page shows.
  { names: ["voyagerRelationshipsDashInvitations/*?accept"], acts: [ACTS.accept] },
  { names: ["voyagerRelationshipsDashInvitations/*?ignore"], acts: [ACTS.ignore] },
  { names: ["voyagerRelationshipsDashInvitations/*?withdraw"], acts: [ACTS.withdraw] },
  {
    names: ["sdui:requests.mynetwork.addaInvitationAction"],
    acts: [ACTS.accept, ACTS.ignore],
    read({ payload: { values } }) {
      const { inviteeActionType: type } = values;
      const act =
        type === "InviteeActionType_ACCEPT" ? ACTS.accept : type === "InviteeActionType_IGNORE" && ACTS.ignore;
      return act ? [{ acts: [act], to: personFacts(strings(at(values, "profileUrn.profileId"))) }] : undefined;
    },
  },
  {
    names: ["sdui:requests.mynetwork.addaWithdrawInvitation"],
    acts: [ACTS.withdraw],
    read: ({ payload: { values } }) =>
      ifSaying({
        acts: [ACTS.withdraw],
        to: personFacts(strings(values.profileUrn), strings(values.inviteeVanityName)),
      }),
  },
  {
    names: ["voyagerMessagingDashMessengerMessages?createMessage"],
    acts: [ACTS.message, ACTS.file],
    read: message,
    isCreated: namesMessage,
  },
  {
    names: ["voyagerFeedDashSaveStates/*"],
    acts: [ACTS.save, ACTS.unsave],
    read({ id, body }) {
      const saved = at(body, "patch.$set.saved");
      const acts = typeof saved === "boolean" ? [saved ? ACTS.save : ACTS.unsave] : [ACTS.save, ACTS.unsave];
      if (id.includes("urn:li:activity:")) return [{ acts: ["a saving of a post"] }];
      return [{ acts, to: { job: /jobPosting:(\d+)\)$/.exec(id)?.slice(1) } }];
    },
  },
  {
    names: ["voyagerJobsDashOnsiteApplyApplication?submitApplication"],
    acts: [ACTS.apply],
    read: ({ body }) =>
      application(
        valuesNamed(body, "formElementUrn").flatMap(
          (urn) => /easyApplyFormElement:\((?:urn:li:\w+:)?(\d+),/.exec(urn)?.[1] ?? [],
        ),
        at(body, "followCompany"),
      ),
    isCreated: (answer) => entriesIn(answer).some(([key, value]) => key === "applied" && value === true),
  },
  {
    names: ["sdui:requests.jobseeker.easyapply.submit"],
    acts: [ACTS.apply],
    read: ({ payload: { values } }) => application(valuesNamed({ jobId: values.jobId }, "jobId"), values.followCompany),
  },
  {
    names: ["voyagerSocialDashNormComments"],
    acts: [ACTS.comment],
    read({ body }) {
      const thread = strings(at(body, "threadUrn")).join();
      if (thread.startsWith("urn:li:comment:")) return [{ acts: ["a reply to a comment"] }];
      const to = { post: /^urn:li:activity:(\d+)$/.exec(thread)?.slice(1) };
      return ifSaying({ acts: [ACTS.comment], to, texts: firstText(at(body, "commentary.text")) });
    },
    isCreated: namesUrn(/urn:li:(fsd_)?comment:\(/),
  },
  {
    names: ["sdui:comments.createComment"],
    acts: [ACTS.comment],
    read: ({ payload }) =>
      ifSaying({
        acts: [ACTS.comment],
        to: { post: valuesNamed(payload.values, "activityId").filter((id) => /^\d+$/.test(id)) },
        texts: typedText(payload, "richCommentFieldBinding", "commentFieldBinding"),
      }),
  },
  {
    names: ["graphql?voyagerContentcreationDashShares"],
    acts: [ACTS.publish],
    read: ({ body }) =>
      at(body, "variables.updateUrn")
        ? [{ acts: ["a change to a post"] }]
        : post(firstText(at(body, "variables.post.commentary.text")), valuesNamed(body, "visibilityType")[0]),
    isCreated: namesUrn(/^urn:li:(fsd_share|share|ugcPost|activity):/),
  },
  {
    names: ["contentcreation/normShares"],
    acts: [ACTS.publish],
    read({ body }) {
      const isClosed = at(body, "visibleToConnectionsOnly");
      return post(
        firstText(at(body, "commentaryV2.text")),
        typeof isClosed === "boolean" && (isClosed ? "CONNECTIONS_ONLY" : "ANYONE"),
      );
    },
  },
  {
    names: ["sdui:requests.sharing.CreatePost"],
    acts: [ACTS.publish],
    read: ({ payload }) => post(typedText(payload, "richCommentaryTextBinding"), payload.values.visibilityType),
  },
  { names: ["sdui:requests.profile.saveProfileIntroForm"], acts: [ACTS.headline], read: profileEdit("headline") },
  { names: ["sdui:requests.profile.saveProfileAboutForm"], acts: [ACTS.about], read: profileEdit("about") },
  {
    names: ["graphql?voyagerIdentityDashProfileEditFormPages"],
    acts: [ACTS.headline, ACTS.about],
    read({ body }) {
      const writes = listAt(body, "variables.formElementInputs").flatMap((input) => {
        const [, id = "", field] =
          /,(urn:li:fsd_profile:[\w-]+),\/(headline|summary)\)$/.exec(strings(at(input, "formElementUrn")).join()) ??
          [];
        const texts = firstText(...valuesNamed(input, "textInputValue").slice(0, 1));
        return field ? { acts: [field === "headline" ? ACTS.headline : ACTS.about], to: personFacts([id]), texts } : [];
      });
      return writes.length > 0 ? writes : undefined;
    },
  },
  {
    names: [/^feed\/dash\/followingStates\//],
    acts: [ACTS.follow],
    read: ({ id, body }) => following(at(body, "patch.$set.following"), !id.includes("fsd_profile")),
  },
  {
    names: ["sdui:requests.mynetwork.addaUpdateFollowState", "sdui:requests.feed.updateFollowState"],
    acts: [ACTS.follow],
    read: ({ payload: { values } }) => (values.memberUrn ? following(true, false) : undefined),
  },

  // No task makes these, so they are always stopped.
  {
    names: [
      /^sdui:reactions\.(create|delete)$/,
      /^(graphql\?)?voyagerSocialDashReactions($|[/?])/,
      /^voyagerMessagingDashMessengerMessages(\/.*)?\?reactWithEmoji$/,
    ],
    acts: ["a reaction"],
  },
  { names: ["sdui:feed.requests.createInstantRepost", "graphql?voyagerFeedDashReposts"], acts: ["a repost"] },
  {
    names: ["sdui:update.deletePost", "sdui:sharing.requests.UpdateNormShare", "contentcreation/normShares/*"],
    acts: ["a change to a post"],
  },
  { names: ["sdui:update.saveState"], acts: ["a saving of a post"] },
  {
    names: [/^sdui:comments\.(delete|update)Comment$/, "voyagerSocialDashNormComments/*", "feed/comments/*"],
    acts: ["a change to a comment"],
  },
  {
    names: [/^voyagerMessagingDashMessengerMessages(\/.*)?\?recall$/, "voyagerMessagingDashMessengerMessages/*"],
    acts: ["a change to a message"],
  },
  {
    names: ["sdui:mynetwork.RemoveConnectionVanityName", /\?removeFromMyConnections$/],
    acts: ["a removal of a connection"],
  },
  { names: ["sdui:requests.profile.endorseSkill"], acts: ["an endorsement"] },
  { names: [/^sdui:requests\.profile\.(saveProfile\w+Form|deleteProfile\w+)$/], acts: ["a change to your profile"] },
  { names: ["sdui:requests.jobSeeker.shareProfileWithJobPosterRequest"], acts: ["a copy of your profile"] },
  { names: ["voyagerJobsDashJobPostingRelevanceFeedback?dismiss"], acts: ["a dismissal of a job"] },
];

/** The only requests with a body that strict mode lets out. */
export const READING_AND_TRACKING: RegExp[] = [
  /^\/flagship-web\/(in\/[^/]+|mynetwork\/invitation-manager(\/.*)?|rsc-action\/actions\/(component|pagination|navigation|app-config))$/,
  /^\/(li\/track|sensorCollect|litms|realtime)(\/|$)|^messaging\/dash\/presenceStatuses$/,
];

/** Requests with a body that write nothing, by their names, or by their paths where they have none. */
export const NO_WRITES: RegExp[] = [
  ...READING_AND_TRACKING,
  // What a page does as it loads, or as a box is used
  /^sdui:(.*\.)?(addaMarkNotificationsSeen|addaClearUnseenInvitationsMutation|mojoTabsBadge|jobPostingActivityLog|updateSearchHistoryRequest|fetch\w*|courtesyReminder|\w*[tT]ypeahead\w*)$/,
  /^sdui:infra\.register\.cooloff\.activity$/,
  /\?(typing|markAllMessagesAsSeen|sendDeliveryAcknowledgement)$/,
  /^voyagerMessagingDashMessengerConversations(\/\*)?$/,
  // Uploads, which nobody receives
  /^sdui:(.*\.)?(handlePickedFile|getAmbryUploadUrl|setResumeFormBinding)$/,
  /^\/ambry(\/|$)|\?upload$/,
];
