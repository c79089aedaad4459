import { expect, test } from "vitest";
import { companyFit, jobFit, personFit, rowFit } from "../../../src/records/names/matching.ts";

test.each([
  ["ada  LOVELACE", "Ada Lovelace", "whole"],
  ["Ada Lovelace", "Dr. Ada (Addie) Lovelace, PhD 🌱", "whole"],
  ["Ada Lovelace, Ph.D.", "Ada Lovelace", "whole"],
  ["dr ada lovelace mba", "Ada Lovelace | Hiring", "whole"],
  ["Jose Garcia", "José García", "whole"],
  ["José Garcia".normalize("NFD"), "José García", "whole"],
  ["Joerg Mueller", "Jörg Müller", "whole"],
  ["lukasz yilmaz", "Łukasz Yılmaz", "whole"],
  ["ipek demir", "İpek Demir", "whole"],
  ["Mary Jane O'Neil", "Mary-Jane O’Neil", "whole"],
  ["петр иванов", "Пётр Иванов", "whole"],
  ["ΝΙΚΟΣ ΠΑΠΑΣ", "Νίκος Παπάς", "whole"],
  ["محمد علي", "مُحَمَّد علي", "whole"],
  ["王伟", "伟 王", "whole"],
  ["山田 太郎", "山田太郎", "whole"],
  ["Lê Vân", "Lệ Vân", "namesake"],
  ["John Smith, Jr.", "John Smith", "namesake"],
  ["Ada Lovelace (Acme)", "Ada Lovelace", "namesake"],
  ["Ada Lovelace, Dev Raman", "Ada Lovelace", "namesake"],
  ["Ada L", "Ada Lovelace", "near"],
  ["Ada Lovelase", "Ada Lovelace", "near"],
  ["Lovelace Ada", "Ada Lovelace", "near"],
  ["Ana Ribeiro", "Ana Ribeiro Costa", "near"],
  ["Ana Lee", "Ana Lee-Park", "near"],
  ["王伟", "王伟明", "near"],
  ["Ann Alee", "Anna Lee", undefined],
  ["किरण राव", "करण राव", undefined],
  ["Ada Byron", "Ada Lovelace", undefined],
])("%s fits the person %s as %s", (typed, name, fit) => {
  expect(personFit(typed)(name)).toBe(fit);
});

test("a group in the inbox is not its first member", () => {
  const rows = ["Li Na, PhD, MBA", "Li Na, Dev Raman", "Li Na, Wu Bo", "Li Na, 王伟", "Li Na and 2 others"];
  expect(rows.map(rowFit("Li Na"))).toEqual(["whole", "near", "near", "near", "near"]);
});

test("a company is whole without its legal form, and only then", () => {
  const names = ["Orchard & Vale Ltd.", "Orchard & Vale Labs", "Quillstone"];
  expect(names.map(companyFit("orchard and vale"))).toEqual(["whole", "near", undefined]);
});

test.each([
  ["senior c++ engineer", "whole"],
  ["muller", "whole"],
  ["Senior C++ Engineer at Müller GmbH", "whole"],
  ["engineer at mueller", "words"],
  ["c++", "words"],
  ["c# engineer", undefined],
  ["engin", "near"],
  ["at", undefined],
])("%s fits a job as %s", (typed, fit) => {
  expect(jobFit(typed)("Senior C++ Engineer", "Müller GmbH")).toBe(fit);
});
