import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeRows } from "../../src/page/gather.ts";

test("rows seen through any sliding window are gathered once each, in their order", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 5 })), fc.boolean(), (steps, up) => {
      const windowAt = (from: number, size = 5) => {
        const rows = Array.from({ length: size }, (_, at) => from + at);
        return up ? rows.reverse() : rows;
      };
      let [from, known] = [0, windowAt(0)];
      for (const step of steps) known = mergeRows(known, windowAt((from += step)), { key: String, up });
      expect(known).toEqual(windowAt(0, from + 5));
    }),
    { seed: 1 },
  );
});
