import { formatNumber, formatPlural, selectCatalog } from "../../data/i18n";

const en = {
  title: "Routes",
  emptyTitle: "Your usual routes go here",
  emptyBody: "Walk the same way twice, in either direction, and it becomes a route that you can name.",
  unnamed: "Unnamed route",
  walkCount: (count: number) => formatPlural(count, { one: "# walk", other: "# walks" }),
  usualDistance: "Usual distance",
  usualTime: "Usual time",
  walks: "Walks",
  walksTitle: "Walks on this route",
  nameRoute: "Name this route",
  rename: "Rename",
  nameLabel: "Name",
  save: "Save",
  routeNamed: "Route named",
  firstWalk: "Your first walk on this route.",
  usualComparison: (number: number, usual: string) => `Walk ${formatNumber(number)} here, in your usual ${usual}.`,
  shorterComparison: (number: number, difference: string, usual: string) =>
    `Walk ${formatNumber(number)} here: ${difference} under your usual ${usual}.`,
  longerComparison: (number: number, difference: string, usual: string) =>
    `Walk ${formatNumber(number)} here: ${difference} over your usual ${usual}.`,
  quickest: "Your quickest up to then.",
};

const es: typeof en = {
  title: "Rutas",
  emptyTitle: "Aquí irán tus rutas habituales",
  emptyBody: "Haz dos veces el mismo camino, en cualquier sentido, y será una ruta a la que puedes poner nombre.",
  unnamed: "Ruta sin nombre",
  walkCount: (count) => formatPlural(count, { one: "# paseo", other: "# paseos" }),
  usualDistance: "Distancia habitual",
  usualTime: "Tiempo habitual",
  walks: "Paseos",
  walksTitle: "Paseos por esta ruta",
  nameRoute: "Poner nombre a esta ruta",
  rename: "Cambiar el nombre",
  nameLabel: "Nombre",
  save: "Guardar",
  routeNamed: "Nombre de ruta cambiado",
  firstWalk: "Tu primer paseo por esta ruta.",
  usualComparison: (number, usual) => `Paseo n.º ${formatNumber(number)} por aquí, en tu tiempo habitual de ${usual}.`,
  shorterComparison: (number, difference, usual) =>
    `Paseo n.º ${formatNumber(number)} por aquí: ${difference} menos que tu tiempo habitual de ${usual}.`,
  longerComparison: (number, difference, usual) =>
    `Paseo n.º ${formatNumber(number)} por aquí: ${difference} más que tu tiempo habitual de ${usual}.`,
  quickest: "El más rápido hasta entonces.",
};

export const messages = selectCatalog({ en, es });
