/**
 * `read`: the word only helps to read, or only stops a write before it starts, so a learned one is used at once.
 * `write`: it lets a control be used, tells who gets a write or what goes with it, or decides its outcome. A learned
 * one does nothing until the human has confirmed it.
 */
export type Use = "read" | "write";

/** What each term means, for a model that is asked for its label and for the human who confirms that. */
export const MEANINGS = {
  connect: ["write", "the button that invites this person to connect"],
  more: ["write", "the button that only opens a menu of more actions"],
  message: ["write", "the button that opens a box for a message to this person"],
  pending: ["write", "the button that shows that your invitation to this person is pending"],
  accept: ["write", "the button that accepts this person's invitation to connect"],
  connected: ["write", "the menu item that removes this person from your connections"],
  // A badge that has the digit needs no word.
  firstDegree: ["write", "the badge beside the name of one of your own connections, the 1st degree"],
  secondDegree: ["write", "the badge beside the name of a connection of a connection, the 2nd degree"],
  thirdDegree: ["write", "the badge beside the name of somebody further away, the 3rd degree or beyond"],
  editProfile: ["write", "the button that opens the form for your name and headline"],
  addNote: ["write", "the button that opens a box for an invitation's note, and sends nothing"],
  sendWithoutNote: ["write", "the button that sends the invitation and says that it goes without a note"],
  send: ["write", "the button that sends the message or the invitation that has been written"],
  chip: ["write", "the button that removes a recipient from a new message"],
  otherAct: ["write", "a button that does something else, such as following, reporting or closing"],
  cookies: ["write", "a line of the notice about cookies"],
  chat: ["write", "the name of the chat window"],
  next: ["write", "the button that shows the next page of a list"],
  anonymous: ["read", "what stands in place of the name of a member who is hidden from you"],
  noResults: ["read", "the notice that a search has found nothing"],
  rateResults: ["read", "the question whether a search's results are helpful"],
  searchLimit: ["read", "the notice that this month's searches for people are used up"],
  invitee: ["write", "the line that says whom an invitation is for"],
  invitationLimit: ["write", "the notice that the weekly limit on invitations is reached"],
  notesSpent: ["write", "the notice that no free notes for invitations are left"],
  invitationWait: ["write", "the notice that you must wait after withdrawing an invitation"],
  invitationSent: ["write", "the notice that the invitation was sent"],
  email: ["write", "the field that asks for the invited person's email address"],
  subject: ["read", "the subject field of a paid InMail"],
  inMail: ["read", "the line about InMail credits in a message box"],
  restricted: ["write", "the heading that says that your account is restricted"],
  signIn: ["write", "the heading of a page that asks you to sign in"],
  notFound: ["write", "the heading that says that the page does not exist"],
  contactInfo: ["read", "the link to a person's contact details"],
  addSection: ["read", "the button that adds a section which your profile lacks"],
  about: ["read", "the heading of a profile's About section, the person's own summary"],
  topSkills: ["read", "the line about top skills that follows the About text"],
  experience: ["read", "the heading of a profile's work experience"],
  education: ["read", "the heading of a profile's education"],
  skills: ["read", "the heading of a profile's skills"],
  certifications: ["read", "the heading of a profile's licences and certifications"],
  issued: ["read", "the line that says when a certification was issued or expires"],
  credentialId: ["read", "the line that gives a certification's id"],
  projects: ["read", "the heading of a profile's projects"],
  associatedWith: ["read", "the line that names the company or school of a project"],
  contributors: ["read", "the label over the other people of a project"],
  volunteering: ["read", "the heading of a profile's volunteering"],
  languages: ["read", "the heading of the languages that a person speaks"],
  openToWork: ["read", "the site's notice that a person is open to work"],
  otherSection: ["read", "the heading of some other section of a profile"],
  conversations: ["read", "the name of the inbox's list of conversations"],
  unread: ["read", "the mark of an unread conversation"],
  ownPreview: ["read", "the word for you before your own message in the list of conversations"],
  noConversations: ["read", "the notice that the inbox is empty"],
  members: ["write", "the button that lists the members of a conversation"],
  memberCount: ["write", "the line that says how many people are in a conversation"],
  you: ["write", "the word for you in a list of names"],
  and: ["write", "the word that joins the last two of a list of names"],
  presence: ["write", "the line that says whether a person is online"],
  star: ["write", "the button that stars a conversation"],
  sponsored: ["read", "the mark of an advert among conversations"],
  sentBy: ["write", "the line that says who sent the messages below it"],
  edited: ["write", "the mark of a message that was edited"],
  receipt: ["write", "the line that says that a message was delivered or seen"],
  messageMenu: ["write", "a button that acts on one message, such as Reply or Forward"],
  image: ["read", "the button that enlarges a picture in a message"],
  enterSends: ["write", "the hint that pressing Enter sends the message"],
  invitations: ["read", "the heading over a list of invitations"],
  noInvitations: ["read", "the notice that there are no invitations"],
  loadMore: ["write", "the button that only loads more rows of a list"],
  withdraw: ["write", "the button that withdraws an invitation that you sent"],
  follow: ["read", "the button that follows a person or a page"],
  otherTab: ["write", "the tab with the other received invitations, which the site has sorted out"],
  allTab: ["read", "the tab that has all received invitations, of which the other tabs show parts"],
  age: ["read", "the line that says how long ago an invitation was sent or a job was posted"],
  saveJob: ["write", "the button that saves a job which is not saved yet"],
  savedJob: ["write", "the button that shows that a job is saved, and unsaves it"],
  easyApply: ["write", "the Easy Apply button, which opens a job's application form on this site"],
  anyApply: ["read", "a button that applies for a job, on this site or elsewhere"],
  externalApply: ["write", "the button that leads to an application on the company's own site"],
  jobClosed: ["read", "the notice that a job no longer takes applications"],
  applied: ["write", "the notice that you have applied for this job"],
  aboutJob: ["read", "the heading over a job's description"],
  suggestedJobs: ["read", "the heading over suggested jobs that are no results of the search"],
  dismissJob: ["read", "the button that hides a job from a list"],
  noSavedJobs: ["read", "the notice that you have no saved jobs"],
  // These two make a job count as applied to, which is final and bars an application.
  appliedTab: ["write", "the tab with the jobs that you have applied to"],
  applicationNews: ["write", "the line that says that an employer has looked at your application"],
  noAppliedJobs: ["read", "the notice that you have applied to no jobs"],
  workType: ["read", "the label that says whether a job is remote, hybrid or on-site"],
  employmentType: ["read", "the label that says whether a job is full-time, part-time, a contract or the like"],
  // For pay that has no sign or code of a currency, or has words before the figure.
  pay: ["read", "the line that says what a job pays"],
  // Clicked without being shown first, so none of these words may mean "submit".
  nextStep: ["write", "the button that leads to the form's next step or its review, and submits nothing"],
  submit: ["write", "the button that submits the application"],
  goOn: ["write", "the button that goes on from a safety reminder to the application form"],
  // Each click is confirmed separately, so a common word will do.
  passNotice: ["write", "the button that goes on from a notice to the form that was asked for"],
  applyLimit: ["write", "the notice that today's limit on applications is reached"],
  required: ["write", "the mark of a question that must be answered"],
  placeholder: ["write", "a drop-down's first line, which only asks for a choice"],
  followCompany: ["write", "the tick box that makes you follow the company when you apply"],
  coverLetter: ["write", "the label of the field for a cover letter, or of its upload button"],
  resume: ["write", "the label of the field for a CV, or of its upload button"],
  uploadFile: ["write", "the button that chooses a file to upload"],
  moreFiles: ["write", "the button that shows more of your stored CVs"],
  editEntry: ["write", "the button that edits an entry of the application"],
  loading: ["write", "the line that says that a step of the form is loading"],
  formNotice: ["write", "a notice that every application form has, and that says nothing of what is sent"],
  editAbout: ["write", "the button that opens the form for your About text"],
  headline: ["write", "the label of the field for your headline"],
  saveEdit: ["write", "the button that saves the changes in a form"],
  notify: ["write", "the switch that tells your network about a change to your profile"],
  overview: ["read", "the heading over a company's description"],
  website: ["read", "the heading over a company's website"],
  industry: ["read", "the heading over a company's industry"],
  size: ["read", "the heading over a company's number of employees"],
  headquarters: ["read", "the heading over a company's headquarters"],
  type: ["read", "the heading over a company's legal type"],
  founded: ["read", "the heading over the year in which a company was founded"],
  specialties: ["read", "the heading over a company's specialties"],
  postMenu: ["write", "the button that opens a post's menu, and names its author"],
  reposted: ["write", "the line that says who reposted a post"],
  postAge: ["read", "the line that says how old a post is"],
  postCounts: ["read", "a count of a post's reactions, comments or reposts"],
  react: ["write", "the button that reacts to a post"],
  noPosts: ["read", "the notice that somebody has no posts"],
  comment: ["write", "the button that opens a post's comment box, or sends the comment"],
  commentCount: ["read", "the count of a post's comments"],
  commentMenu: ["write", "the button that opens a comment's menu, and names its author"],
  replyToComment: ["write", "the button or the box for a reply to a comment"],
  moreComments: ["write", "the button that only loads more comments"],
  commentsOff: ["read", "the notice that a post takes no comments"],
  startPost: ["write", "the button that opens the box for a new post"],
  postEditor: ["write", "the label of the box for a new post"],
  publish: ["write", "the button that publishes the post"],
  audience: ["write", "the button that says who will see the post"],
  audienceAnyone: ["write", "the choice that shows a post to anyone"],
  audienceConnections: ["write", "the choice that shows a post to your connections only"],
  audienceDone: ["write", "the button that keeps the choice of who sees a post, and publishes nothing"],
  viewPost: ["write", "the link to the post that has just been published"],
  postFailed: ["write", "the notice that a post or a comment did not go"],
  ignore: ["write", "the button that ignores this person's invitation"],
  remote: ["read", "the label of a remote job"],
  hybrid: ["read", "the label of a hybrid job"],
  onSite: ["read", "the label of an on-site job"],
  hiringTeam: [
    "read",
    "the heading that names the hiring team or the job poster; never one over contacts, alumni or people to reach out to",
  ],
  jobPoster: ["read", "the mark of the person who posted a job"],
  // `{name}` stands for all the names.
  mutualConnections: ["read", "the line that names your mutual connections"],
  unreadDivider: ["read", "the line above a conversation's unread messages"],
  attachFile: ["write", "the button that attaches a file to a message"],
  removeAttachment: ["write", "the button that takes an attached file out of a message"],
  uploading: ["write", "the notice that an attached file is still uploading"],
  uploadFailed: ["write", "the notice that an attached file failed to upload"],
} as const satisfies Record<string, readonly [Use, string]>;

export type Term = keyof typeof MEANINGS;

/**
 * One language's words, each matched whole. `{name}` stands for a person's name, `#` for a number and `*` for anything. A word that
 * lets a control be used must have been seen on the site; one that only forbids or explains may be a translation.
 */
export type Vocabulary = { language: string } & Partial<Record<Term, string[]>>;

/** The terms that meet in one place and differ in effect there. No label means two of one group. */
const RIVALS: Term[][] = [
  ["connect", "more", "message", "pending", "accept", "connected", "editProfile", "otherAct"],
  ["firstDegree", "secondDegree", "thirdDegree"],
  ["addNote", "sendWithoutNote", "send", "otherAct"],
  ["invitationLimit", "notesSpent", "invitationWait", "invitationSent"],
  ["accept", "withdraw", "ignore", "connect", "message", "follow", "loadMore", "otherTab", "next"],
  ["saveJob", "savedJob", "easyApply", "externalApply", "jobClosed", "applied", "applyLimit", "aboutJob"],
  ["jobClosed", "anyApply", "workType", "employmentType"],
  ["otherTab", "allTab"],
  ["age", "pay"],
  ["nextStep", "submit", "editEntry"],
  ["goOn", "submit"],
  ["resume", "coverLetter"],
  ["about", "experience", "education", "certifications", "projects", "volunteering", "skills", "languages"],
  ["overview", "website", "industry", "size", "headquarters", "type", "founded", "specialties"],
  ["comment", "react", "replyToComment", "moreComments", "postMenu"],
  ["startPost", "publish", "audience", "audienceDone"],
  ["audienceAnyone", "audienceConnections"],
];

export function isTerm(key: unknown): key is Term {
  return typeof key === "string" && Object.hasOwn(MEANINGS, key);
}

export function meaningOf(term: Term): string {
  return MEANINGS[term][1];
}

export function bearsOnWrite(term: Term): boolean {
  return MEANINGS[term][0] === "write";
}

export function rivalsOf(term: Term): Term[] {
  return RIVALS.filter((group) => group.includes(term)).flatMap((group) => group.filter((other) => other !== term));
}
