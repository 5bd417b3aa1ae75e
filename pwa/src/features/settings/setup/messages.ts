import { selectCatalog } from "../../../data/i18n";

const en = {
  title: "Get started",
  progress: (doneCount: number, total: number) => `${doneCount} of ${total}`,
  nextStep: (title: string) => `Next: ${title}`,
  intro: "Each step is optional, and everything else works meanwhile.",
  allDone: "Everything is set up. Enjoy the walk.",
  backToWalk: "Go to the Walk tab",
  done: "Done",
  skipped: "Skipped",
  skip: "Skip",
  skipAll: "Hide this checklist",
  checkPhone: "Check this phone",
  steps: {
    phone: {
      title: "Open the app on your phone",
      body: "Install Tailscale on the phone and sign in with the account that this server uses. Open the server's address there, then choose Install app or Add to Home Screen.",
      action: "Set up Tailscale",
    },
    telegram: {
      title: "Connect Telegram",
      body: "Your own bot sends the after-walk message, quizzes and reminders, and takes ideas and links.",
      action: "Set up Telegram",
    },
    models: {
      title: "Get the models ready",
      body: "They turn speech into text, write notes and questions, and search by meaning. All run on your computer.",
      action: "Choose models",
    },
  },
};

const es: typeof en = {
  title: "Primeros pasos",
  progress: (doneCount, total) => `${doneCount} de ${total}`,
  nextStep: (title) => `Siguiente: ${title}`,
  intro: "Cada paso es opcional, y mientras tanto todo lo demás funciona.",
  allDone: "Todo está listo. Disfruta del paseo.",
  backToWalk: "Ir a la pestaña Paseo",
  done: "Hecho",
  skipped: "Omitido",
  skip: "Omitir",
  skipAll: "Ocultar esta lista",
  checkPhone: "Comprobar este teléfono",
  steps: {
    phone: {
      title: "Abre la app en tu teléfono",
      body: "Instala Tailscale en el teléfono e inicia sesión con la cuenta que usa este servidor. Abre allí la dirección del servidor y elige Instalar aplicación o Añadir a pantalla de inicio.",
      action: "Configurar Tailscale",
    },
    telegram: {
      title: "Conecta Telegram",
      body: "Tu propio bot te envía el resumen del paseo, cuestionarios y recordatorios, y recibe ideas y enlaces.",
      action: "Configurar Telegram",
    },
    models: {
      title: "Prepara los modelos",
      body: "Pasan la voz a texto, escriben notas y preguntas, y buscan por significado. Todos se ejecutan en tu equipo.",
      action: "Elegir modelos",
    },
  },
};

export const messages = selectCatalog({ en, es });
