import { afterEach, expect, test, vi } from "vitest";
import { formatPlural } from "./i18n";

test.each([
  [0, "0 walks"],
  [1, "1 walk"],
  [1200, `${(1200).toLocaleString()} walks`],
])("formatPlural formats %i as %s", (count, expected) => {
  expect(formatPlural(count, { one: "# walk", other: "# walks" })).toBe(expected);
});

afterEach(() => {
  vi.unstubAllGlobals();
});

test.each([
  ["", ["ca", "es-MX", "en-GB"], "es", "es-MX"],
  ["", ["fr-FR"], "en", undefined],
  ["en", ["es-ES", "en-GB"], "en", "en-GB"],
  ["es", ["en-US"], "es", "es"],
])(
  "preference %j with browser languages %j selects %s and formats for %s",
  async (preference, languages, ...expected) => {
    vi.stubGlobal("navigator", { languages });
    vi.stubGlobal("localStorage", { getItem: () => JSON.stringify(preference) });
    vi.resetModules();
    const { locale, regionalLocale } = await import("./i18n");
    expect([locale, regionalLocale]).toEqual(expected);
  },
);
