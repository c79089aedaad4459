export const PARTS = ["version", "sign-in", "profile", "search", "connect", "message"];
