export const link = (id: string) => `https://www.linkedin.com/messaging/thread/${id}/`;
