/**
 * One language's words, each matched whole. `{name}` stands for a person's name and `*` for anything. A word that
 * lets a control be used must have been seen on the site; one that only forbids or explains may be a translation.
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
  /** A line of the invitation dialog that says whom it is for. */
  invitee?: string[];
  invitationLimit?: string[];
  invitationWait?: string[];
  invitationSent?: string[];
  email?: string[];
  /** An InMail's subject field, and its line about credits. */
  subject?: string[];
  inMail?: string[];
  restricted?: string[];
  signIn?: string[];
  notFound?: string[];
  about?: string[];
  experience?: string[];
  education?: string[];
  skills?: string[];
  /** The two faces of a job's Save button. */
  saveJob?: string[];
  savedJob?: string[];
  easyApply?: string[];
  externalApply?: string[];
  jobClosed?: string[];
  applied?: string[];
  aboutJob?: string[];
  /** A heading over jobs that are no results. */
  suggestedJobs?: string[];
  noSavedJobs?: string[];
  workType?: string[];
  employmentType?: string[];
  /** The headings of a company's About page. */
  overview?: string[];
  website?: string[];
  industry?: string[];
  size?: string[];
  headquarters?: string[];
  type?: string[];
  founded?: string[];
  specialties?: string[];
}

export type Term = Exclude<keyof Vocabulary, "language">;
