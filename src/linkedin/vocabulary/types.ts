/**
 * One language's words, each matched whole. `{name}` stands for a person's name, `#` for a number and `*` for anything. A word that
 * lets a control be used must have been seen on the site; one that only forbids or explains may be a translation. Each term
 * has its meaning in `meanings.ts`.
 */
export interface Vocabulary {
  language: string;
  connect?: string[];
  more?: string[];
  message?: string[];
  pending?: string[];
  accept?: string[];
  /** Controls that only a connection's profile has. */
  connected?: string[];
  /** The degrees, for a page that spells them out. One that has the digit needs no word. */
  firstDegree?: string[];
  secondDegree?: string[];
  thirdDegree?: string[];
  editProfile?: string[];
  addNote?: string[];
  sendWithoutNote?: string[];
  send?: string[];
  /** A recipient's chip in a new conversation. */
  chip?: string[];
  /** Controls that do something that no task here does. */
  otherAct?: string[];
  cookies?: string[];
  chat?: string[];
  next?: string[];
  anonymous?: string[];
  noResults?: string[];
  /** The notice that the month's searches for people are used up. */
  searchLimit?: string[];
  /** A line of the invitation dialog that says whom it is for. */
  invitee?: string[];
  invitationLimit?: string[];
  notesSpent?: string[];
  invitationWait?: string[];
  invitationSent?: string[];
  email?: string[];
  /** An InMail's subject field, and its line about credits. */
  subject?: string[];
  inMail?: string[];
  restricted?: string[];
  signIn?: string[];
  notFound?: string[];
  contactInfo?: string[];
  /** The button on a section that one's own profile lacks, under a made-up entry. */
  addSection?: string[];
  about?: string[];
  /** The line in the About card below which the text has ended. */
  topSkills?: string[];
  experience?: string[];
  education?: string[];
  skills?: string[];
  /** The headings of a profile that no reader wants, and that are never asked about. */
  otherSection?: string[];
  /** In the inbox: its list's name, a row's badge, and what stands in place of an empty list. */
  conversations?: string[];
  unread?: string[];
  noConversations?: string[];
  /** In a conversation's header: a control that lists the members, their number, and the words of a list of names. */
  members?: string[];
  memberCount?: string[];
  you?: string[];
  and?: string[];
  presence?: string[];
  star?: string[];
  sponsored?: string[];
  /** Around a message's text. */
  sentBy?: string[];
  edited?: string[];
  receipt?: string[];
  messageMenu?: string[];
  image?: string[];
  enterSends?: string[];
  /** In the lists of invitations. */
  invitations?: string[];
  noInvitations?: string[];
  loadMore?: string[];
  withdraw?: string[];
  follow?: string[];
  otherTab?: string[];
  allTab?: string[];
  age?: string[];
  /** The two faces of a job's Save button. */
  saveJob?: string[];
  savedJob?: string[];
  easyApply?: string[];
  /** It shows that a job is open, but not where it is applied to. */
  anyApply?: string[];
  externalApply?: string[];
  jobClosed?: string[];
  applied?: string[];
  aboutJob?: string[];
  /** A heading over jobs that are no results. */
  suggestedJobs?: string[];
  /** The button inside a row of results that hides its job. */
  dismissJob?: string[];
  noSavedJobs?: string[];
  workType?: string[];
  employmentType?: string[];
  /** For pay that has no sign or code of a currency, or has words before it. */
  pay?: string[];
  /** In the application form. `nextStep` is clicked without being shown first, so no word in it may mean "submit". */
  nextStep?: string[];
  submit?: string[];
  goOn?: string[];
  /** Its click is confirmed on its own each time, so a common word will do. */
  passNotice?: string[];
  applyLimit?: string[];
  required?: string[];
  placeholder?: string[];
  followCompany?: string[];
  coverLetter?: string[];
  resume?: string[];
  uploadFile?: string[];
  moreFiles?: string[];
  /** The button on a card that a form fills from the profile. */
  editEntry?: string[];
  /** All that a step shows before its questions arrive. */
  loading?: string[];
  /** The site's own words in every form, which say nothing of what is sent. */
  formNotice?: string[];
  /** In the dialogs that edit one's profile. */
  editAbout?: string[];
  headline?: string[];
  saveEdit?: string[];
  notify?: string[];
  /** The headings of a company's About page. */
  overview?: string[];
  website?: string[];
  industry?: string[];
  size?: string[];
  headquarters?: string[];
  type?: string[];
  founded?: string[];
  specialties?: string[];
  /** On a post: its menu, the line above a repost, its age, the counts under it, and the button that reacts at once. */
  postMenu?: string[];
  reposted?: string[];
  postAge?: string[];
  postCounts?: string[];
  react?: string[];
  noPosts?: string[];
  /** The button under a post that opens the comment box. The box's own button has the same words. */
  comment?: string[];
  commentCount?: string[];
  commentMenu?: string[];
  /** Under a comment, and in the box of a reply to it. */
  replyToComment?: string[];
  moreComments?: string[];
  commentsOff?: string[];
  /** In the composer of a post. */
  startPost?: string[];
  postEditor?: string[];
  publish?: string[];
  audience?: string[];
  audienceAnyone?: string[];
  audienceConnections?: string[];
  audienceDone?: string[];
  viewPost?: string[];
  /** The site's notice that a post or a comment did not go. */
  postFailed?: string[];
  /** On a received invitation. */
  ignore?: string[];
  /** The three kinds of `workType`, as a row of jobs shows them after the place. */
  remote?: string[];
  hybrid?: string[];
  onSite?: string[];
  /** On a job's page: the heading over those who hire, and the mark of the one who posted it. */
  hiringTeam?: string[];
  jobPoster?: string[];
  /** The line in a top card, where `{name}` stands for all the names. */
  mutualConnections?: string[];
  /** In a conversation, the line above the unread messages. It looks like a day's heading. */
  unreadDivider?: string[];
  /** In a message box: the button that chooses a file, the one that takes it out again, and what is said of its upload. */
  attachFile?: string[];
  removeAttachment?: string[];
  uploading?: string[];
  uploadFailed?: string[];
}

export type Term = Exclude<keyof Vocabulary, "language">;
