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

/** With a practice site, nothing finds another server: no image, and none of the browser's own background traffic. */
export function offlineArguments({ practiceOrigin }: SiteHosts, ...alsoUrls: string[]): string[] {
  if (!practiceOrigin) return [];
  const servers = [practiceOrigin, ...alsoUrls]
    .map((address) => new URL(address))
    .filter(({ hostname }) => hostname !== "")
    .map(({ hostname, port, protocol }) => `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`);
  const allowed = [...new Set(servers)].map((server) => `MAP ${server} ${server}`);
  return ["--no-proxy-server", `--host-resolver-rules=${allowed.join(", ")}, MAP * ~NOTFOUND`];
}
