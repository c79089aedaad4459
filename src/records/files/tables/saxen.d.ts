// The library has no types. These are the parts that are used.
declare module "saxen" {
  export class Parser {
    on(event: "openTag", handler: (name: string, attributes: () => Record<string, string>) => void): this;
    on(event: "closeTag" | "text" | "cdata", handler: (nameOrText: string) => void): this;
    parse(xml: string): void;
  }
}
