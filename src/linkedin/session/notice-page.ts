import Handlebars from "handlebars";
import * as z from "zod";
import { type Loopback, respond, serveOnLoopback } from "../../approval/loopback.ts";
import { AppError } from "../../errors.ts";
import { readPackageFile } from "../../system/package-file.ts";
import { CONSENT, NOTICE } from "./notice.ts";

const answerSchema = z.object({ typed: z.string() });

export interface NoticePage extends Loopback {
  isAccepted(): boolean;
}

interface NoticeOptions {
  practice: boolean;
  /** Where the window goes once the notice is accepted. */
  next: string;
  onShown(): void;
  /** The window goes on only if this succeeds. */
  onAccepted(): Promise<void>;
}

/** The notice, for a person who has no terminal. Whoever has its link can accept it, so only the sign-in window gets it. */
export async function serveNotice(options: NoticeOptions): Promise<NoticePage> {
  const { practice, next } = options;
  const file = (name: string): string => readPackageFile(`src/approval/web/${name}`);
  const html = Handlebars.compile(file("notice.hbs"))({ practice, paragraphs: NOTICE, consent: CONSENT });
  let isAccepted = false;
  const server = await serveOnLoopback({
    "GET ": (response) => {
      respond(response, 200, "text/html", html);
      options.onShown();
    },
    "GET page.css": (response) => respond(response, 200, "text/css", file("page.css")),
    "GET notice.js": (response) => respond(response, 200, "text/javascript", file("notice.js")),
    "POST accept": async (response, body) => {
      if (answerSchema.safeParse(body).data?.typed.trim() !== CONSENT)
        throw new AppError("DECLINED", `To go on, type ${CONSENT}, in capitals.`, "To stop, close the window.");
      await options.onAccepted();
      isAccepted = true;
      respond(response, 200, "text/plain", next);
    },
  });
  return { ...server, isAccepted: () => isAccepted };
}
