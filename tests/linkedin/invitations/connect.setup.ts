export const NOTE = ["--note", "Hello"];
