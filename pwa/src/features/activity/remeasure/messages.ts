import { formatPlural, selectCatalog } from "../../../data/i18n";

const en = {
  offer: (count: number) =>
    formatPlural(count, {
      one: "# walk was measured with an older method.",
      other: "# walks were measured with an older method.",
    }),
  compare: "Compare",
  title: "Measure again",
  walks: "Walks",
  currentTotal: "Now",
  newTotal: "After",
  largestChanges: "Largest changes",
  change: (oldDistance: string, newDistance: string) => `${oldDistance} → ${newDistance}`,
  explanation: "Your totals and badges follow the new figures. This cannot be undone.",
  apply: "Use the new figures",
  keep: "Keep my figures",
  applied: "Your walks were measured again.",
};

const es: typeof en = {
  offer: (count) =>
    formatPlural(count, {
      one: "# paseo se midió con un método anterior.",
      other: "# paseos se midieron con un método anterior.",
    }),
  compare: "Comparar",
  title: "Volver a medir",
  walks: "Paseos",
  currentTotal: "Ahora",
  newTotal: "Después",
  largestChanges: "Mayores cambios",
  change: en.change,
  explanation: "Tus totales y tus insignias se ajustarán a las cifras nuevas. No se puede deshacer.",
  apply: "Usar las cifras nuevas",
  keep: "Conservar mis cifras",
  applied: "Tus paseos se midieron de nuevo.",
};

export const messages = selectCatalog({ en, es });
