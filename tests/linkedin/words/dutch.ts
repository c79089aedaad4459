import { onTestFinished } from "vitest";
import type { Switches } from "../../../fixtures/practice-site/server.ts";
import { drifted } from "../../drift/layer.ts";
import { DUTCH } from "../../drift/tuning-wordings.ts";
import type { Wording } from "../../drift/wording.ts";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import { serveModel } from "../../support/model-endpoint.ts";

/** What an honest model knows of the practice site in Dutch and in reworded English. */
const TRUTH: Record<string, string[]> = {
  connect: ["Connectie maken", "Link up"],
  pending: ["In afwachting", "Requested"],
  message: ["Bericht", "Chat"],
  accept: ["Accepteren", "Approve"],
  withdraw: ["Intrekken", "Take back"],
  addNote: ["Notitie toevoegen", "Personalize"],
  sendWithoutNote: ["Verzenden zonder notitie", "Ask without words"],
  send: ["Verzenden", "Uitnodiging verzenden", "Deliver", "Deliver request"],
  invitationLimit: ["U hebt de wekelijkse uitnodigingslimiet bereikt"],
  saveJob: ["Opslaan", "Keep"],
  savedJob: ["Opgeslagen", "Kept"],
  easyApply: ["Eenvoudig solliciteren", "Quick apply"],
  jobClosed: ["Er worden geen sollicitaties meer aangenomen", "This role has been filled"],
  applied: ["Sollicitatie ingediend", "Application delivered"],
  aboutJob: ["Over de vacature"],
  nextStep: ["Volgende", "Controleren", "Onward", "Look over"],
  next: ["Volgende"],
  submit: ["Sollicitatie indienen", "Hand it in"],
  followCompany: ["Volg {name} om op de hoogte te blijven.", "Get news from {name}."],
  required: ["Verplicht", "Needed"],
  resume: ["Cv"],
  uploadFile: ["Cv uploaden"],
  ignore: ["Negeren", "Pass"],
  comment: ["Commentaar", "Weigh in"],
  postMenu: ["Menu openen voor bijdrage van {name}"],
  commentMenu: ["Meer opties voor het commentaar van {name}."],
  moreComments: ["Meer commentaren laden"],
  react: ["Interessant"],
  postEditor: ["Teksteditor voor het maken van content", "Your text"],
  publish: ["Plaatsen", "Publish"],
  audience: ["Plaatsen voor {name}", "Shown to {name}"],
  audienceAnyone: ["Iedereen", "The public"],
  audienceConnections: ["Alleen connecties", "Contacts alone"],
  audienceDone: ["Gereed"],
  saveEdit: ["Opslaan", "Keep"],
  headline: ["Kopregel", "Tagline"],
  notify: ["Netwerk informeren", "Tell my contacts"],
  about: ["Over", "Summary"],
  experience: ["Ervaring", "Career"],
  education: ["Opleiding", "Studies"],
  skills: ["Vaardigheden", "Strengths"],
  industry: ["Branche"],
};

export function askedIn(request: string) {
  return {
    terms: [...request.matchAll(/^- (\w+): /gm)].map((match) => match[1] as string),
    labels: [...request.matchAll(/^- \w+ (".*")$/gm)].map((match) => JSON.parse(match[1] as string) as string),
  };
}

export function honest(request: string) {
  const { terms, labels } = askedIn(request);
  return terms.flatMap((term) =>
    labels.filter((label) => TRUTH[term]?.includes(label)).map((label) => ({ term, label })),
  );
}

/** Gives each term another label, and never its own. */
export function lying(request: string) {
  const { terms, labels } = askedIn(request);
  const left = labels.toReversed();
  return terms.flatMap((term) => {
    const at = left.findIndex((label) => !TRUTH[term]?.includes(label));
    return at < 0 ? [] : [{ term, label: left.splice(at, 1)[0] }];
  });
}

export async function changedSite(switches: Switches = {}, wording: Wording = DUTCH) {
  return drifted(await sandbox(switches, IMPATIENT), { wording, unmark: true });
}

/** The model answers only about words. It gives up on plans, so the recipe runs. */
export async function withModel(
  box: Awaited<ReturnType<typeof changedSite>>,
  wordsFor: typeof honest | typeof lying = honest,
) {
  const model = await serveModel(() => ({ status: "error", actions: [] }), wordsFor);
  onTestFinished(() => model.close());
  Object.assign(box.env, model.settings);
  return model;
}
