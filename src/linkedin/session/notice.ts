// What a person must have read, and typed, before the tool loads any page of the site.

export const CONSENT = "I UNDERSTAND";

export const NOTICE = [
  "LinkedIn's User Agreement (section 8.2) forbids automated access, and that includes this tool. LinkedIn may restrict or close your account for using it. The tool does not hide from LinkedIn, and nobody can promise that your account is safe.",
  "You sign in yourself, in a browser window. The tool never sees your password. The session is kept in a browser profile on this computer: anyone who can read that folder can act as you.",
];
