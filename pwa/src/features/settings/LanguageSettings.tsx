import { capitalize } from "../../data/format";
import { cacheLanguagePreference, locale } from "../../data/i18n";
import { savePrefs } from "../../data/prefs";
import type { Prefs } from "../../data/types";
import { messages } from "./messages";
import { SelectRow, SettingsGroup } from "./rows";

/** Each language is named in itself, so that it can be found from any other. */
const languageOptions = [
  ["", messages.automaticLanguage],
  ["en", "English"],
  ["es", "Español"],
] as const;

const commonSpeechLanguages =
  "ar ca cs da de el es eu fi fr gl he hi hu id it ja ko nl no pl pt ro ru sv th tr uk vi zh".split(" ");

/** Catalogues are selected when their modules load, so a new language needs a reload. */
async function saveLanguage(language: string) {
  await savePrefs({ language });
  cacheLanguagePreference(language);
  location.reload();
}

const saveSpeechLanguage = (code: string) =>
  savePrefs({ speech_languages: code ? [...new Set([code, locale, "en"])] : [] });

function listSpeechLanguageOptions(selectedCode: string) {
  const names = new Intl.DisplayNames(locale, { type: "language" });
  const codes = new Set([selectedCode, ...commonSpeechLanguages.filter((code) => code !== locale)].filter(Boolean));
  return [...codes]
    .map((code) => [code, capitalize(names.of(code) ?? code)] as const)
    .sort((a, b) => a[1].localeCompare(b[1], locale));
}

/** The defaults cover preferences that an earlier release cached. */
export function LanguageSettings({ language = "", speech_languages }: Partial<Prefs>) {
  const speechLanguage = speech_languages?.[0] ?? "";
  return (
    <SettingsGroup title={messages.languageTitle}>
      <SelectRow<string>
        label={messages.language}
        hint={language ? undefined : messages.automaticLanguageHint}
        options={languageOptions}
        value={language}
        onChange={saveLanguage}
      />
      <SelectRow
        label={messages.speechLanguage}
        hint={messages.speechLanguageHint}
        options={[["", messages.noSpeechLanguage], ...listSpeechLanguageOptions(speechLanguage)]}
        value={speechLanguage}
        onChange={saveSpeechLanguage}
      />
    </SettingsGroup>
  );
}
