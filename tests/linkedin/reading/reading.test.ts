import { test } from "vitest";
import { expectProfileRead, expectSearchPaged } from "./reading.setup.ts";

test.for(["new"] as const)(
  "in the %s layout, `profile` reads lazy cards, grouped roles and Show all, with no model call",
  (layout) => expectProfileRead(layout),
);

test.for(["classic"] as const)(
  "in the %s layout, search pages to --max past anonymous rows and mutual connections",
  (layout) => expectSearchPaged(layout),
);
