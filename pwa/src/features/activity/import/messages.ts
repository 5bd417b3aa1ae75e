import { formatPlural, selectCatalog } from "../../../data/i18n";

const en = {
  chooseFiles: "Choose files",
  title: "Import walks",
  progressLabel: "Import",
  sharedTitle: "Shared with Idea Leash",
  discard: "Discard",
  emptyTitle: "Bring your history",
  emptyBody:
    "Choose GPX, FIT or TCX files, or the ZIP that Strava, Garmin or Apple Health exports. Rides are skipped, and a walk that is already here counts once.",
  importing: (number: number, total: number) => `Importing ${number} of ${total}`,
  importFiles: (count: number) => formatPlural(count, { one: "Import # file", other: "Import # files" }),
  walksAdded: (count: number) => formatPlural(count, { one: "# walk added", other: "# walks added" }),
  duplicatesSkipped: (count: number) =>
    formatPlural(count, { one: "# walk already here.", other: "# walks already here." }),
};

const es: typeof en = {
  chooseFiles: "Elegir archivos",
  title: "Importar paseos",
  progressLabel: "Importación",
  sharedTitle: "Compartido con Idea Leash",
  discard: "Descartar",
  emptyTitle: "Trae tu historial",
  emptyBody:
    "Elige archivos GPX, FIT o TCX, o el ZIP que exportan Strava, Garmin o Salud de Apple. Los trayectos sobre ruedas se omiten, y un paseo que ya esté aquí cuenta una sola vez.",
  importing: (number, total) => `Importando ${number} de ${total}`,
  importFiles: (count) => formatPlural(count, { one: "Importar # archivo", other: "Importar # archivos" }),
  walksAdded: (count) => formatPlural(count, { one: "# paseo añadido", other: "# paseos añadidos" }),
  duplicatesSkipped: (count) =>
    formatPlural(count, { one: "# paseo ya estaba aquí.", other: "# paseos ya estaban aquí." }),
};

export const messages = selectCatalog({ en, es });
