import { testMisbehaviours } from "./misbehaving.ts";

// The cases that by-ledger.test.ts leaves: the same rules, for the other form of a request or another kind of write.

testMisbehaviours(false);
