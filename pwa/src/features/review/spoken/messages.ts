import { selectCatalog } from "../../../data/i18n";

const en = {
  start: "Review",
  dialogLabel: "Review by ear",
  stop: "Stop the review",
  answerAloud: "Answer aloud",
  headsetHint: "Headphones: press once to pick, twice to answer aloud, three times to stop.",
  promptLabel: "Listen",
  promptHint: "Tap when you hear the right answer",
  choiceHint: "Tap to choose this",
  recordingLabel: "Say the letter or the words",
  recordingHint: "Tap when done",
  correct: "Right",
  continueHint: "Tap to go on",
  incorrect: "Not quite",
  saved: "Saved",
  savedHint: "Your server grades it later. Tap to go on",
  cardNumber: (number: number, total: number) => `${number} of ${total}`,
  correctAnswer: (choice: string) => `It was ${choice}`,

  speech: {
    correct: "Right.",
    incorrect: "Not quite. The answer is",
    spoken: "The answer is",
    unanswered: "No answer. It will keep.",
    done: "That is all for today.",
  },
  microphoneFailed: "The microphone could not be opened. Allow it in this site's settings.",
  blank: "blank",
};

const es: typeof en = {
  start: "Repasar",
  dialogLabel: "Repaso de oído",
  stop: "Parar el repaso",
  answerAloud: "Responder en voz alta",
  headsetHint: "Auriculares: pulsa una vez para elegir, dos para responder en voz alta y tres para parar.",
  promptLabel: "Escucha",
  promptHint: "Toca cuando oigas la respuesta correcta",
  choiceHint: "Toca para elegir esta",
  recordingLabel: "Di la letra o las palabras",
  recordingHint: "Toca al terminar",
  correct: "Correcto",
  continueHint: "Toca para seguir",
  incorrect: "No exactamente",
  saved: "Guardada",
  savedHint: "Tu servidor la corregirá después. Toca para seguir",
  cardNumber: (number, total) => `${number} de ${total}`,
  correctAnswer: (choice) => `Era: ${choice}`,
  speech: {
    correct: "Correcto.",
    incorrect: "No exactamente. La respuesta es",
    spoken: "La respuesta es",
    unanswered: "Sin respuesta. Queda para otro día.",
    done: "Eso es todo por hoy.",
  },
  microphoneFailed: "No se pudo abrir el micrófono. Permítelo en los ajustes de este sitio.",
  blank: "hueco",
};

export const messages = selectCatalog({ en, es });
