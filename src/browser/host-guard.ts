/** The one site that the browser may visit, and the practice site that stands in for it, if any. */
export interface SiteHosts {
  domain: string;
  origin: string;
  practiceOrigin: string | undefined;
}

function onDomain(url: URL, domain: string): boolean {
  return url.hostname === domain || url.hostname.endsWith(`.${domain}`);
}

export function isAllowed(address: string, hosts: SiteHosts): boolean {
  const url = new URL(address);
  if (hosts.practiceOrigin) return url.origin === hosts.practiceOrigin;
  return url.protocol === "https:" && url.port === "" && onDomain(url, hosts.domain);
}

/** The address to really load for one of the site's. */
export function toLoadable(address: string, hosts: SiteHosts): string {
  const url = new URL(address);
  if (!hosts.practiceOrigin || !onDomain(url, hosts.domain)) return address;
  return `${hosts.practiceOrigin}${url.pathname}${url.search}${url.hash}`;
}

/** The reverse, so that nothing above the browser needs to know of a practice site. */
export function toCanonical(address: string, { practiceOrigin, origin }: SiteHosts): string {
  return practiceOrigin && address.startsWith(`${practiceOrigin}/`)
    ? origin + address.slice(practiceOrigin.length)
    : address;
}

/**
 * With a practice site, not even the browser's own background traffic finds another host. `onlyItsPort` is for a
 * window that has no guard to keep it from the other servers on this computer.
 */
export function offlineArguments({ practiceOrigin }: SiteHosts, { onlyItsPort = false, alsoHost = "" } = {}): string[] {
  if (!practiceOrigin) return [];
  const { host, hostname } = new URL(practiceOrigin);
  const allowed = onlyItsPort ? `MAP ${host} ${host}` : `EXCLUDE ${hostname.replace(/[[\]]/g, "")}`;
  const also = alsoHost && alsoHost !== host ? `, MAP ${alsoHost} ${alsoHost}` : "";
  return ["--no-proxy-server", `--host-resolver-rules=${allowed}${also}, MAP * ~NOTFOUND`];
}
