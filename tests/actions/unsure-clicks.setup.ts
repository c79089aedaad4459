export const invite = (slug: string) => ["connect", slug, "--note", "Hello"];
/** The lock stops such a click where it knows the request. */
export const UNSEEN = { addNoteSends: true, requestForm: "unknown" } as const;
export const BARE = [{ kind: "invitation", to: "ana-ribeiro" }];
