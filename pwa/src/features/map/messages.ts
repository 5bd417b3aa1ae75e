import { formatPlural, selectCatalog } from "../../data/i18n";

const en = {
  baseMapEnabled: "Base map on. The tile server can see which areas you look at.",
  title: "Map",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  enableBaseMap: "Turn the base map on",
  disableBaseMap: "Turn the base map off",
  pinCount: (count: number) => formatPlural(count, { other: "# pins" }),
  untitledIdea: "Voice idea",
  emptyTitle: "A map of your own",
  emptyBody: "Every walk draws a line here, and every idea leaves a pin where you had it.",
  totalCoverage: (distance: string) => `${distance} of new ground so far`,
  attributionHtml: '© <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a> contributors',
};

const es: typeof en = {
  baseMapEnabled: "Mapa base activado. El servidor de mapas puede ver qué zonas miras.",
  title: "Mapa",
  zoomIn: "Acercar",
  zoomOut: "Alejar",
  enableBaseMap: "Activar el mapa base",
  disableBaseMap: "Desactivar el mapa base",
  pinCount: (count) => formatPlural(count, { other: "# marcadores" }),
  untitledIdea: "Idea de voz",
  emptyTitle: "Tu propio mapa",
  emptyBody: "Cada paseo traza aquí una línea, y cada idea deja un alfiler donde se te ocurrió.",
  totalCoverage: (distance) => `${distance} de terreno nuevo hasta ahora`,
  attributionHtml: '© colaboradores de <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a>',
};

export const messages = selectCatalog({ en, es });
