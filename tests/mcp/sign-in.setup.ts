// The links are caught through xdg-open.
export const IS_LINUX = process.platform === "linux";
