export const SITE = "https://www.linkedin.com";
export const PATH = "/feed/update/urn:li:activity:42/";
