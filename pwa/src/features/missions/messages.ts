import { selectCatalog } from "../../data/i18n";

const en = {
  declined: "No mission today.",
  disableMissions: "Turn missions off",
  cardLabel: "Something to notice",
  repeat: "Hear it again",
  recordClip: "Tell it",
  takePhoto: "Show it",
  decline: "Not today",
  completed: (title: string) => `Mission done: ${title}`,
  announcement: (title: string, text: string) => `Something to notice. ${title} ${text}`,
};

const es: typeof en = {
  declined: "Hoy no hay misión.",
  disableMissions: "Desactivar las misiones",
  cardLabel: "Algo en que fijarte",
  repeat: "Oírla de nuevo",
  recordClip: "Cuéntalo",
  takePhoto: "Muéstralo",
  decline: "Hoy no",
  completed: (title) => `Misión cumplida: ${title}`,
  announcement: (title, text) => `Algo en que fijarte. ${title} ${text}`,
};

export const messages = selectCatalog({ en, es });
