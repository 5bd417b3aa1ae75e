import { readStoredValue, writeStoredValue } from "./persistentSignal";

/** The supported languages. Adding one makes every `selectCatalog` call a type error until it has that catalogue. */
const locales = ["en", "es"] as const;

type Locale = (typeof locales)[number];

const storageKey = "language";

/** The cached `language` preference. It is empty if the language follows the browser. */
const preferredLanguage = readStoredValue(storageKey, "");

/** Caches the `language` preference, which selects `locale` from the next page load, offline too. */
export const cacheLanguagePreference = (language: string) => writeStoredValue(storageKey, language);

const findLocale = (tag: string) => locales.find((supported) => supported === tag.split("-")[0]);

/** The preferred language, or else the first supported one in the browser's preferences, or else English. */
export const locale: Locale = [preferredLanguage, ...navigator.languages].map(findLocale).find(Boolean) ?? "en";

/** The locale for `Intl` formats: the browser's regional variant of `locale`. Undefined selects the browser's default. */
export const regionalLocale =
  navigator.languages.find((tag) => findLocale(tag) === locale) ?? findLocale(preferredLanguage);

/** Returns the catalogue for `locale`. Every catalogue must have the keys and parameters of `catalogs.en`. */
export const selectCatalog = <T>(catalogs: { en: T } & Record<Locale, NoInfer<T>>): T => catalogs[locale];

export const formatNumber = (value: number) => value.toLocaleString(regionalLocale);

/** Selects the plural form for `count` from `forms`, and replaces its "#" with the formatted number. */
export function formatPlural(count: number, forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }) {
  return (forms[new Intl.PluralRules(locale).select(count)] ?? forms.other).replace("#", formatNumber(count));
}
