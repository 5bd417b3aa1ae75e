import { formatPlural, selectCatalog } from "../../../data/i18n";

const en = {
  ask: "Ask",
  askHint:
    "Answers come only from your own ideas, wiki and episodes. You can say “last week” or “in that episode about…”.",
  questionLabel: "Your question",
  questionPlaceholder: "What did that episode say about sleep?",
  followUpPlaceholder: "Ask a follow-up or something new",
  answering: "Looking…",
  answerLabel: "Answer",
  passagesOnly: "These are the closest passages. No model wrote an answer from them.",
  moreSources: (count: number) => formatPlural(count, { one: "# more source", other: "# more sources" }),
  open: { idea: "Open the idea", page: "Open the page", transcript: "Read it in context" },

  hitKinds: { idea: "Idea", page: "Wiki", transcript: "Episode" },
  noResultsTitle: "Nothing matches",
  noResultsBody: "No idea, wiki page or transcript is about that. Try other words.",
  resultsLabel: "Results",
  askAsQuestion: "Ask this as a question",
  offlineSearchNotice: "Your server is out of reach, so only the recent ideas on this phone were searched.",

  passageTitle: "Transcript",
  relatedTitle: "This echoes",

  digestTitle: "Your week",
  heardTitle: "What you heard",
  themeTitle: (count: number) => formatPlural(count, { one: "A theme in # idea", other: "A theme in # ideas" }),
  connectionTitle: "An idea and an episode that connect",
  digestEmptyTitle: "Nothing to review yet",
  digestEmptyBody: "The episodes that you heard in the last seven days appear here, with the themes in your ideas.",
};

const es: typeof en = {
  ask: "Preguntar",
  askHint:
    "Las respuestas salen solo de tus ideas, tu wiki y tus episodios. Puedes decir «la semana pasada» o «en el episodio sobre…».",
  questionLabel: "Tu pregunta",
  questionPlaceholder: "¿Qué decía ese episodio sobre el sueño?",
  followUpPlaceholder: "Sigue preguntando o cambia de tema",
  answering: "Buscando…",
  answerLabel: "Respuesta",
  passagesOnly: "Estos son los pasajes más cercanos. Ningún modelo escribió una respuesta con ellos.",
  moreSources: (count) => formatPlural(count, { one: "# fuente más", other: "# fuentes más" }),
  open: { idea: "Abrir la idea", page: "Abrir la página", transcript: "Leerlo en contexto" },
  hitKinds: { idea: "Idea", page: "Wiki", transcript: "Episodio" },
  noResultsTitle: "Sin resultados",
  noResultsBody: "Ninguna idea, página de la wiki o transcripción trata de eso. Prueba con otras palabras.",
  resultsLabel: "Resultados",
  askAsQuestion: "Hacerlo como pregunta",
  offlineSearchNotice:
    "No hay conexión con tu servidor, así que solo se buscó en las ideas recientes de este teléfono.",
  passageTitle: "Transcripción",
  relatedTitle: "Esto recuerda a",
  digestTitle: "Tu semana",
  heardTitle: "Lo que escuchaste",
  themeTitle: (count) => formatPlural(count, { one: "Un tema en # idea", other: "Un tema en # ideas" }),
  connectionTitle: "Una idea y un episodio que conectan",
  digestEmptyTitle: "Aún no hay nada que repasar",
  digestEmptyBody: "Aquí aparecen los episodios que escuchaste en los últimos siete días, con los temas de tus ideas.",
};

export const messages = selectCatalog({ en, es });
