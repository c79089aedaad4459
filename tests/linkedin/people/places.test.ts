import { expect, test } from "vitest";
import { placeOn } from "../../../src/linkedin/people/places.ts";
import { dateIn } from "../../../src/linkedin/reading/dates.ts";
import { button, link, page } from "../../support/trees.ts";

const titled = (title: string, query = "geoId=7") => ({ ...page(`/jobs/search/?${query}`), title });

test.for([
  ["berlin", "(3) Jobs in Berlin, Berlin, Germany | LinkedIn", true],
  ["Berlin, Germany", "Jobs in Berlin, Berlin, Germany | LinkedIn", true],
  ["Sao Paulo", "Offerte di lavoro in zona São Paulo | LinkedIn", true],
  ["Rio de Janeiro", "Jobs in Rio de Janeiro", true],
  ["Germany", "Jobs in Berlin, Germany | LinkedIn", false],
  ["York", "Jobs in New York | LinkedIn", false],
  ["Paris, Texas", "Jobs in Paris, France | LinkedIn", false],
] as const)("whether %s is the place of %s", ([asked, title, isIt]) => {
  expect(placeOn(titled(title), asked)?.ids).toEqual(isIt ? ["7"] : undefined);
});

test("a title that repeats the keywords names no place, and a button does", () => {
  const query = "keywords=jobs%20in%20Oslo&geoId=7";
  expect(placeOn(titled("jobs in Oslo | LinkedIn", query), "Oslo")).toBeUndefined();
  expect(placeOn(page(`/jobs/search-results/?${query}`, button("Oslo, Norway")), "Oslo")?.name).toBe("Oslo, Norway");
});

test("an id in the page's links counts only if they agree", () => {
  const linking = (...ids: number[]) =>
    page("/jobs/search/?location=oslo", button("Oslo"), ...ids.map((id) => link(`/jobs/search?geoId=${id}`, "More")));
  expect([placeOn(linking(7, 7), "Oslo")?.ids, placeOn(linking(7, 8), "Oslo")]).toEqual([["7"], undefined]);
});

test.for([
  ["Connected on October 27, 2025", "en", "2025-10-27"],
  ["Am 27. Oktober 2025 vernetzt", "de", "2025-10-27"],
  ["Conectado el 27 de octubre de 2025", "es", "2025-10-27"],
  ["Контакт установлен 2 января 2025 г.", "ru", "2025-01-02"],
  ["Встановлено контакт October 14, 2025", "uk", "2025-10-14"],
  ["Connected 2 weeks ago", "en", undefined],
  ["Class of 2019", "en", undefined],
] as const)("the day in %s", ([text, language, day]) => {
  expect(dateIn(text, language)).toBe(day);
});
