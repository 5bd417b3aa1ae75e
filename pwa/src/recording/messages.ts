import { formatPlural, selectCatalog } from "../data/i18n";

const en = {
  clipOutcomes: {
    saved: "Idea saved.",
    interrupted: "The recording was cut short. What it caught is saved.",
    empty: "Nothing was recorded. Try again.",
    denied: "The microphone is blocked. Allow it in this site's settings.",
    failed: "The recording failed. Check the microphone and the phone's free space.",
  },
  goalReached: "You have reached this week's goal.",
  distanceReached: {
    km: (count: number) => formatPlural(count, { one: "# kilometre", other: "# kilometres" }),
    mi: (count: number) => formatPlural(count, { one: "# mile", other: "# miles" }),
  },
  clipRecovered: "A recording was cut short. What it caught is saved.",
  storageFailed: "This phone could not store that. Free some space and try again.",
};

const es: typeof en = {
  clipOutcomes: {
    saved: "Idea guardada.",
    interrupted: "La grabación se cortó. Lo que llegó a grabarse está guardado.",
    empty: "No se grabó nada. Vuelve a intentarlo.",
    denied: "El micrófono está bloqueado. Permítelo en los ajustes de este sitio.",
    failed: "La grabación falló. Revisa el micrófono y el espacio libre del teléfono.",
  },
  goalReached: "Has alcanzado el objetivo de esta semana.",
  distanceReached: {
    km: (count) => formatPlural(count, { one: "Un kilómetro", other: "# kilómetros" }),
    mi: (count) => formatPlural(count, { one: "Una milla", other: "# millas" }),
  },
  clipRecovered: "Una grabación se cortó. Lo que llegó a grabarse está guardado.",
  storageFailed: "Este teléfono no pudo guardarlo. Libera espacio y vuelve a intentarlo.",
};

export const messages = selectCatalog({ en, es });
