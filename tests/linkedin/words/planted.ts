import { request as forward } from "node:http";
import { text } from "node:stream/consumers";
import { type CheerioAPI, load } from "cheerio";
import { EVERYONE } from "../../../fixtures/practice-site/people.ts";
import { serve } from "../../support/pages/server.ts";

// The practice site with a marked word wherever a member writes. Each text is short and has a number, like a count or an age.

export const MARKS = [
  "note",
  "message",
  "preview",
  "subject",
  "post",
  "comment",
  "file",
  "draft",
  "headline",
  "about",
  "answer",
  "typed",
] as const;

export type Mark = (typeof MARKS)[number];

/** No word of the site or of a prompt starts with "zq". */
export const marked = (mark: Mark, number = 3) => `${number} zq${mark} weeks`;

export const marksIn = (request: string) => MARKS.filter((mark) => request.toLowerCase().includes(`zq${mark}`));

const HEADLINES = new Set(EVERYONE.map(({ headline }) => headline));

function plant($: CheerioAPI) {
  for (const element of $("p, div, span"))
    if ($(element).children().length === 0 && HEADLINES.has($(element).text())) $(element).text(marked("headline"));

  // Every row has a note. Every second one has no headline, and every fourth has one without a number.
  $(".invitation").each((at, row) => {
    if (at % 2 === 0) $(row).find("p.muted").remove();
    if (at % 4 === 1)
      $(row)
        .find("p.muted")
        .text(`Keeper of zqheadline ${"bees ".repeat(at)}`);
    $(row).siblings(".note").remove();
    $(row).after(`<p class="note"><span data-testid="expandable-text-box">${marked("note", at)}</span></p>`);
  });

  $(".event .text").text(marked("message"));
  $(".event button.card p:first-child").text(`${marked("file")}.xlsx`);
  $(".preview").text(marked("preview"));
  $(".chat-header > p.small:contains(InMail)").text(`InMail · ${marked("subject")}`);

  // A post has a last paragraph of its own. A comment is nothing else.
  for (const card of $("[data-urn^='urn:li:activity'], .card[role=listitem]")) {
    const body = $(card).children(".row").first().next();
    const box = body.find("[data-testid=expandable-text-box]");
    if (box.length > 0) box.append(`<br><br>${marked("post")}`);
    else body.after(`<div><span>${marked("post")}</span></div>`);
  }
  for (const comment of $("[data-id^='urn:li:comment'], [componentkey^=replaceableComment]")) {
    const words = $(comment).children(".row").first().next().children("span").first();
    if (!words.text().includes("zq")) words.text(marked("comment"));
  }
}

function planted(markup: string) {
  const $ = load(markup, null, /^<!doctype/i.test(markup));
  plant($);
  return $.html();
}

/** A loopback server that passes every request to a practice site, and plants the marks in the pages that come back. */
export function servePlanted(siteUrl: string) {
  const { hostname, port } = new URL(siteUrl);
  return serve((request, response) => {
    const { method, headers, url: path } = request;
    const onward = forward({ hostname, port, path, method, headers, agent: false }, (answer) => {
      const { "content-length": _length, connection: _connection, ...kept } = answer.headers;
      const isMarkup = method === "GET" && /^text\/(html|plain)/.test(kept["content-type"] ?? "");
      text(answer)
        .then((body) => response.writeHead(answer.statusCode ?? 500, kept).end(isMarkup && body ? planted(body) : body))
        .catch(() => response.destroy());
    });
    request.pipe(onward.on("error", () => response.destroy()));
  });
}
