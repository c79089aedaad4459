import { test } from "vitest";
import { CONTRADICTIONS, EXTRAS, expectOnlyApproved, expectStopped, isFirstForm, isFirstKind } from "./misbehaving.ts";

// The cases that by-ledger.test.ts leaves: the same rules, for the other form of a request or another kind of write.

test.for(CONTRADICTIONS.filter((...each) => !isFirstForm(...each)))(
  "a page that %s is stopped: %s, in the %s form",
  (each) => expectStopped(each),
);

test.for(EXTRAS.filter((...each) => !isFirstKind(...each)))(
  "a page that %s sends only what was approved: %s, in the %s form",
  (each) => expectOnlyApproved(each),
);
