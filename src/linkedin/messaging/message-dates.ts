import { linesOf, textOf } from "../../page/page-text.ts";
import { childNodes, closest, contains, find } from "../../page/snapshot.ts";
import { messageIdOf } from "../attributes.ts";
import { dateOfDay } from "../reading/dates.ts";
import type { Take } from "../reading/reader.ts";
import { says } from "../vocabulary/index.ts";
import { clockOf, eventOf } from "./byline.ts";
import type { Message } from "./conversation.ts";
import { isTime } from "./inbox-list.ts";

export interface Sent {
  /** YYYY-MM-DD on this computer's calendar. It is left out where the day's heading was not understood. */
  date?: string;
  /** The day's heading and the time, in the page's words. The site gives a time only to the first message of a run. */
  day?: string;
  time?: string;
}

/** A message has a `day` here only if it starts one, by a heading in its item or in an item before it. */
export function readSent({ item }: Message, take: Take, language: string): Sent {
  const event = eventOf(item);
  const siblings = item.parent ? childNodes(item.parent) : [];
  const earlier = siblings.slice(0, siblings.indexOf(item));
  const between = earlier.slice(earlier.findLastIndex((node) => find(node, messageIdOf)) + 1);
  const clock = clockOf(item);
  const headings = [...between, item]
    .flatMap((part) => linesOf(part, (node) => node === clock))
    .map((line) => ({ line, time: closest(line.node, isTime) }))
    // Among the message's own words, only what is marked as a time, and is not part of a shared post, can be its day.
    .filter(({ line, time }) => !contains(event, line.node) || time?.parent === event)
    .map(({ line, time }) => ({ line, time, day: time ? textOf(time) : line.text }))
    .filter(({ day }) => !says("unreadDivider", day))
    .map((heading) => ({ ...heading, date: heading.day.length < 40 ? dateOfDay(heading.day, language) : undefined }));
  const heading = headings.findLast(({ date }) => date) ?? headings.findLast(({ time }) => time);
  const day = take.text(heading?.time ?? heading?.line);
  return { date: heading?.date, day, time: take.text(clock)?.replace(/^[\s•·]+/, "") };
}
