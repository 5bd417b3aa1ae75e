import { formatPlural, selectCatalog } from "../../../data/i18n";

const en = {
  summaryTitle: "Summary",
  takeawaysTitle: "Takeaways",
  chaptersTitle: "Chapters",
  namesTitle: "Mentioned",
  nameKinds: { guests: "Guests", people: "People", books: "Books", tools: "Tools" },
  conceptsLabel: "Topics",
  notesTitle: "Notes",
  showNotes: (count: number) => formatPlural(count, { one: "Show # more note", other: "Show # more notes" }),
  inexactTimes: "Times are the publisher's, and adverts in the audio may shift them.",
};

const es: typeof en = {
  summaryTitle: "Resumen",
  takeawaysTitle: "Puntos clave",
  chaptersTitle: "Capítulos",
  namesTitle: "Menciones",
  nameKinds: { guests: "Invitados", people: "Personas", books: "Libros", tools: "Herramientas" },
  conceptsLabel: "Temas",
  notesTitle: "Notas",
  showNotes: (count) => formatPlural(count, { one: "Mostrar # nota más", other: "Mostrar # notas más" }),
  inexactTimes: "Los tiempos son los publicados, y los anuncios del audio pueden desplazarlos.",
};

export const messages = selectCatalog({ en, es });
