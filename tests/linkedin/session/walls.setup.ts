import { onTestFinished } from "vitest";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import { serve } from "../../support/pages/server.ts";

export const JOB = "/jobs/view/4100000011/";
export const job = (title: string, button = "<button>Easy Apply</button>") =>
  `<title>${title} | Fernhill | LinkedIn</title><main><div><a href="/company/fernhill/">Fernhill</a><h1>${title}</h1>
    <p>Leeds · 2 days ago</p>${button}</div><div><h2>About the job</h2><p>Keep the books.</p></div></main>`;

export async function sandboxLeadingTo(location: string, page?: string) {
  const server = await serve((request, response) =>
    page && request.url === location
      ? response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page)
      : response.writeHead(302, { location }).end(),
  );
  onTestFinished(() => server.close());
  return sandbox({}, { ...IMPATIENT, LINKEDIN_BASE_URL: server.url });
}
