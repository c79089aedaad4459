export const reply = (fields: object) => JSON.stringify({ status: "in_progress", ...fields });
export const open = (url: string) => reply({ actions: [{ type: "navigate", url }] });
