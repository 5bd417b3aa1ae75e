import { selectCatalog } from "../../data/i18n";

const en = {
  inputLabel: "Ask or save an idea",
  placeholder: "Idea, reminder or question…",
  send: "Send",
  outboxTitle: "Idea or question",
  replyLabel: "Reply",
  waiting: "Kept on this phone. Your server will read it when it is back in reach.",
  working: "Working on it…",
  openIdea: "Open",
  dismiss: "Dismiss the reply",
};

const es: typeof en = {
  inputLabel: "Pregunta o guarda una idea",
  placeholder: "Idea, recordatorio o pregunta…",
  send: "Enviar",
  outboxTitle: "Idea o pregunta",
  replyLabel: "Respuesta",
  waiting: "Guardado en este teléfono. Tu servidor lo leerá cuando vuelva la conexión.",
  working: "Un momento…",
  openIdea: "Abrir",
  dismiss: "Cerrar la respuesta",
};

export const messages = selectCatalog({ en, es });
