export const NOTE = ["connect", "ana-ribeiro", "--note", "Hello"];
export const NEVER = 600_000;
