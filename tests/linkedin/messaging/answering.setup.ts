import { createHash } from "node:crypto";

export const PDF = "%PDF-1.4 Sam's CV";
export const FILES = [{ name: "Sam CV.pdf", sha256: createHash("sha256").update(PDF).digest("hex") }];
