import { formatPlural, selectCatalog } from "../../../data/i18n";

const en = {
  title: (year: string) => `${year} in review`,
  yearNavLabel: "Years",
  emptyTitle: (year: number) => `No walks in ${year}`,
  emptyBody: "Walks that you record, log or import for this year add up here.",
  previousTotal: (distance: string, year: number) => `${distance} in ${year}`,
  previousTotalToDate: (distance: string, year: number) => `${distance} by this date in ${year}`,
  monthsLabel: "Distance by month",
  daysWalked: "Days out",
  climb: "Climb",
  manualCount: (count: number) =>
    formatPlural(count, { one: "Includes # walk logged by hand.", other: "Includes # walks logged by hand." }),
  longestTitle: "Longest walk",
  routesTitle: "Most walked",
  viewWalks: (year: number) => `All walks of ${year}`,
};

const es: typeof en = {
  title: (year) => `Resumen de ${year}`,
  yearNavLabel: "Años",
  emptyTitle: (year) => `No hay paseos en ${year}`,
  emptyBody: "Aquí se suman los paseos de este año que grabes, anotes o importes.",
  previousTotal: (distance, year) => `${distance} en ${year}`,
  previousTotalToDate: (distance, year) => `${distance} a estas alturas de ${year}`,
  monthsLabel: "Distancia por mes",
  daysWalked: "Días de paseo",
  climb: "Subida",
  manualCount: (count) =>
    formatPlural(count, { one: "Incluye # paseo anotado a mano.", other: "Incluye # paseos anotados a mano." }),
  longestTitle: "El paseo más largo",
  routesTitle: "Las más repetidas",
  viewWalks: (year) => `Todos los paseos de ${year}`,
};

export const messages = selectCatalog({ en, es });
