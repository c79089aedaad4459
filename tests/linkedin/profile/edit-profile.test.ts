import { test } from "vitest";
import { expectOneFieldEdited } from "./edit-profile.setup.ts";

test.for([{ layout: "new", chatStealsFocus: true }] as const)(
  "in the $layout layout an edit changes one field, tells nobody, and can be put back",
  (switches) => expectOneFieldEdited(switches),
);
