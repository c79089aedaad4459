import { linesOf, textOf } from "../../page/page-text.ts";
import { childNodes, closest, contains, find, type PageNode } from "../../page/snapshot.ts";
import { messageIdOf } from "../attributes.ts";
import { clockOf, eventOf } from "../posts/byline.ts";
import { dateOfDay } from "../reading/dates.ts";
import { says } from "../vocabulary/index.ts";
import type { Message } from "./conversation.ts";

export interface Sent {
  /** YYYY-MM-DD on this computer's calendar. It is left out where the day's heading was not understood. */
  date?: string;
  /** The day's heading and the time, in the page's words. The site gives a time only to the first message of a run. */
  day?: string;
  time?: string;
}

const isTime = ({ tag }: PageNode): boolean => tag === "time";

/** The heading that starts a new day with this message: in its item, or in one of its own before it. */
function headingOf({ item }: Message, language: string): Sent | undefined {
  const event = eventOf(item);
  const siblings = item.parent ? childNodes(item.parent) : [];
  const earlier = siblings.slice(0, siblings.indexOf(item));
  const between = earlier.slice(earlier.findLastIndex((node) => find(node, messageIdOf)) + 1);
  const clock = clockOf(item);
  const lines = [...between, item]
    .flatMap((part) => linesOf(part, (node) => node === clock))
    .map(({ node, text }) => ({ node, time: closest(node, isTime), text }))
    // Among the message's own words, only what is marked as a time, and is not part of a shared post, can be its day.
    .filter(({ node, time }) => !contains(event, node) || time?.parent === event);
  const headings = lines
    .map(({ time, text }) => ({ time, day: time ? textOf(time) : text }))
    .filter(({ day }) => !says("unreadDivider", day))
    .map(({ time, day }) => ({ time, day, date: day.length < 40 ? dateOfDay(day, language) : undefined }));
  const heading = headings.findLast(({ date }) => date) ?? headings.findLast(({ time }) => time);
  return heading && { date: heading.date, day: heading.day };
}

/** When each of a conversation's messages was sent. A day's heading holds until the next one. */
export function datesOf(messages: Message[], language: string): Sent[] {
  let heading: Sent | undefined;
  return messages.map((message) => {
    heading = headingOf(message, language) ?? heading;
    const clock = clockOf(message.item);
    return { ...heading, time: clock && textOf(clock).replace(/^[\s•·]+/, "") };
  });
}
