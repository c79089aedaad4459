import { ORIGIN } from "../../src/linkedin/urls.ts";
import { linkTree, type PageNode } from "../../src/page/snapshot.ts";

// Small snapshots, written as their markup would be.

export type Children = PageNode["children"];
export const block = (tag: string, role: string | undefined, children: Children): PageNode => ({
  tag,
  role,
  block: true,
  children,
});
export const p = (...children: Children) => block("p", undefined, children);
export const div = (...children: Children) => block("div", undefined, children);
export const list = (...children: Children) => block("ul", "list", [block("li", "listitem", children)]);
export const button = (name: string): PageNode => ({ tag: "button", role: "button", name, ref: 0, children: [name] });
export const link = (href: string, name: string): PageNode => ({
  ...button(name),
  tag: "a",
  role: "link",
  attrs: { href },
});
export const page = (path: string, ...children: Children) => ({
  url: ORIGIN + path,
  status: 200,
  title: "",
  language: "en",
  root: linkTree(div(block("main", "main", children))),
});
