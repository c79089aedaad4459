import { closest, controlsIn, findAll, type PageNode } from "../../page/snapshot.ts";
import { isLongText, packedPostOf } from "../attributes.ts";
import { postUrl, postUrlOf, siteLink } from "../urls.ts";

/** A protobuf in base64, whose field 1 is an activity and field 2 a `ugcPost`, each with its id as a zigzag varint. */
export function unpackedUrn(packed: string): string | undefined {
  const [field = 0, length, inner, ...varint] = Buffer.from(packed, "base64");
  const kind = { 10: "activity", 18: "ugcPost" }[field];
  const id = varint.reduceRight((sum, byte) => sum * 128n + BigInt(byte % 128), 0n) / 2n;
  const isWhole = length === varint.length + 1 && inner === 8 && /^\d{19}$/.test(String(id));
  return kind && isWhole ? `urn:li:${kind}:${id}` : undefined;
}

/** The new layout's search links to no post. It names one only in a key, or in the link to its group. */
export function unlinkedUrlOf(card: PageNode, hasQuote: boolean): string | undefined {
  const packed = findAll(card, packedPostOf).map((node) => unpackedUrn(packedPostOf(node) ?? ""));
  const inGroup = controlsIn(card)
    .filter((link) => !hasQuote && !closest(link, isLongText))
    .map(({ attrs }) => siteLink(attrs?.href))
    .map((url) => url?.pathname.startsWith("/groups/") && url.searchParams.get("highlightedUpdateUrn"));
  const urn = [...packed, ...inGroup].find(Boolean);
  return urn ? postUrlOf(postUrl(urn)) : undefined;
}
