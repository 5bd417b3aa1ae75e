import { selectCatalog } from "../../data/i18n";

const en = {
  title: "Heard",
  playedSummary: (played: string, total: string) => `${played} of ${total} played. The quiz keeps to what you heard.`,
  downloadPrompt: "Save an episode for the walk",
  externalPlayer: "Listening in another app",
  pickerLabel: "Episode to play",
  resumePosition: (position: string) => `from ${position}`,
  openWalk: "See the walk",
  openIdea: "Open the idea",
  deleteMark: "Remove the mark",
  markPassage: "Mark this passage",
  openMark: "Rename or share the mark",
  titleLabel: "Title",
  saveTitle: "Save title",
  markDeleted: "Mark deleted.",
  markRenamed: "Mark renamed",
  copyQuote: "Copy quote",
  shareQuote: "Share quote",
  quoteCopied: "The quote is copied.",
  markSaved: (position: string) => `Marked at ${position}.`,
  quoteSource: (episode: string, show: string | undefined, position: string) =>
    show ? `— ${episode} (${show}), at ${position}` : `— ${episode}, at ${position}`,
  ideaAt: (position: string) => `Idea at ${position}`,
  markAt: (position: string) => `Marked at ${position}`,
  passageAudio: (position: string) => ({
    play: `Play the passage before ${position}`,
    stop: `Stop the passage before ${position}`,
  }),
  playedRange: (from: string, to: string, time: string) => `${from} to ${to}, heard at ${time}`,
  markFailed: "This phone could not store the mark. Free some space and try again.",
};

const es: typeof en = {
  title: "Escuchado",
  playedSummary: (played, total) => `Has escuchado ${played} de ${total}. El cuestionario se limita a eso.`,
  downloadPrompt: "Guarda un episodio para el paseo",
  externalPlayer: "Escucho en otra app",
  pickerLabel: "Episodio que reproducir",
  resumePosition: (position) => `desde el ${position}`,
  openWalk: "Ver el paseo",
  openIdea: "Abrir la idea",
  deleteMark: "Quitar la marca",
  markPassage: "Marcar este pasaje",
  openMark: "Renombrar o compartir la marca",
  titleLabel: "Título",
  saveTitle: "Guardar título",
  markDeleted: "Marca eliminada.",
  markRenamed: "Marca renombrada",
  copyQuote: "Copiar cita",
  shareQuote: "Compartir cita",
  quoteCopied: "Cita copiada.",
  markSaved: (position) => `Marca en el ${position}.`,
  quoteSource: (episode, show, position) =>
    show ? `— ${episode} (${show}), en el ${position}` : `— ${episode}, en el ${position}`,
  ideaAt: (position) => `Idea en el ${position}`,
  markAt: (position) => `Marca en el ${position}`,
  passageAudio: (position) => ({
    play: `Reproducir el pasaje anterior al ${position}`,
    stop: `Detener el pasaje anterior al ${position}`,
  }),
  playedRange: (from, to, time) => `De ${from} a ${to}, escuchado a las ${time}`,
  markFailed: "Este teléfono no pudo guardar la marca. Libera espacio y vuelve a intentarlo.",
};

export const messages = selectCatalog({ en, es });
