import type { Passkey } from "./passkeys.ts";

interface Maker {
  name: string;
  /** The part of it that says that it has verified the user without asking, as passkeys.dev lists under known issues. */
  skipsCheck?: string;
}

/** By AAGUID. Nothing proves the id, so it informs the user and allows nothing. */
const MAKERS: Record<string, Maker> = {
  "bada5566-a7aa-401f-bd96-45619a55120d": { name: "1Password", skipsCheck: "1Password's browser extension" },
  "d548826e-79b4-db40-a3d8-11116f7e8349": { name: "Bitwarden", skipsCheck: "Bitwarden's browser extension" },
  "fdb141b2-5d84-443e-8a35-4698c205a502": { name: "KeePassXC", skipsCheck: "KeePassXC's browser extension" },
  "50726f74-6f6e-5061-7373-50726f746f6e": { name: "Proton Pass", skipsCheck: "Proton Pass" },
  "fbfc3007-154e-4ecc-8c0b-6e020557d7bd": { name: "Apple Passwords" },
  "dd4ec289-e01d-41c9-bb89-70fa845d4bf2": { name: "iCloud Keychain" },
  "ea9b8d66-4d01-1d21-3ce4-b6b48cb575d4": { name: "Google Password Manager" },
  "adce0002-35bc-c60a-648b-0b25f1f05503": { name: "Chrome on Mac" },
  "b5397666-4885-aa6b-cebf-e52262a439a2": { name: "Chromium" },
  "771b48fd-d3d4-4f74-9232-fc157ab0507a": { name: "Edge on Mac" },
  "d3452668-01fd-4c12-926c-83a4204853aa": { name: "Microsoft Password Manager" },
  "08987058-cadc-4b81-b6e1-30de50dcbe96": { name: "Windows Hello" },
  "9ddd1817-af5a-4672-a2b9-3e3dd95000a9": { name: "Windows Hello" },
  "6028b017-b1d4-4c02-b4b3-afcdafc96bb2": { name: "Windows Hello" },
  "53414d53-554e-4700-0000-000000000000": { name: "Samsung Pass" },
  "531126d6-e717-415c-9320-3d9aa6981239": { name: "Dashlane" },
  "b78a0a55-6ef8-d246-a042-ba0f6d55050c": { name: "LastPass" },
  "b84e4048-15dc-4dd0-8640-f4f60813c8af": { name: "NordPass" },
  "0ea242b4-43c4-4a1b-8b17-dd6d0b6baec6": { name: "Keeper" },
  "f3809540-7f14-49c1-a8b3-8f813b225541": { name: "Enpass" },
};

const RISK =
  "While it is unlocked, whatever can click in your browser, such as an assistant that controls your screen, can approve as you. Your device's own passkeys and a security key do ask.";

export function makerOf({ aaguid }: Passkey): string {
  return aaguid === undefined ? "not recorded" : (MAKERS[aaguid]?.name ?? "unknown");
}

/** What the user must know before they rely on this key, if anything. */
export function cautionFor({ aaguid = "", synced }: Passkey): string | undefined {
  const maker = MAKERS[aaguid];
  const claim = "that it has verified you, without asking for your fingerprint, face or PIN";
  if (maker?.skipsCheck) return `${maker.skipsCheck} is reported to say ${claim}. ${RISK}`;
  // Not every password manager gives its id.
  if (!maker && synced)
    return `A password manager that is not known here keeps this passkey. It may say ${claim}. ${RISK}`;
  return undefined;
}
