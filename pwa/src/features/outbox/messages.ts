import { capitalize } from "../../data/format";
import { selectCatalog } from "../../data/i18n";
import type { OutboxNoun } from "../../data/stored";
import { spanishNouns } from "./status/messages";

const en = {
  title: "On this phone",
  rejectedTitle: "Set aside",
  readinessTitle: "Going offline",
  synced: { title: "Everything is on your server", detail: "Nothing is waiting to be sent." },
  installed: { title: "The app is saved", detail: "It opens and records with no signal." },
  notInstalled: {
    title: "The app is not saved yet",
    detail: "Keep it open for a moment while your server is in reach.",
  },
  persistent: { title: "Storage is protected", detail: "The browser will not clear it to make room." },
  notPersistent: {
    title: "Storage is not protected",
    detail: "Add the app to your Home Screen so that the browser keeps it.",
  },
  flush: "Send now",
  pendingTitle: "Waiting",
  pendingHint: "Everything stays here until your server has it.",
  deleteItem: (noun: OutboxNoun) => ({
    label: "Delete",
    question: `Delete this ${noun}?`,
    warning: "This phone holds the only copy, unless you have exported it.",
    confirmLabel: "Delete for good",
  }),
  export: "Export",
  retry: "Try again",
  itemTitle: (noun: OutboxNoun) => capitalize(noun),
  exportItem: (noun: OutboxNoun) => `Export ${noun}`,
};

const es: typeof en = {
  title: "En este teléfono",
  rejectedTitle: "Sin aceptar",
  readinessTitle: "Sin conexión",
  synced: { title: "Todo está en tu servidor", detail: "No hay nada pendiente de enviar." },
  installed: { title: "La app está guardada", detail: "Se abre y graba sin señal." },
  notInstalled: {
    title: "La app aún no está guardada",
    detail: "Déjala abierta un momento con conexión a tu servidor.",
  },
  persistent: { title: "El almacenamiento está protegido", detail: "El navegador no lo borrará para hacer sitio." },
  notPersistent: {
    title: "El almacenamiento no está protegido",
    detail: "Añade la app a tu pantalla de inicio para que el navegador lo conserve.",
  },
  flush: "Enviar ahora",
  pendingTitle: "En espera",
  pendingHint: "Todo se queda aquí hasta que lo tenga tu servidor.",
  deleteItem: (noun) => ({
    label: "Eliminar",
    question: `¿Eliminar ${spanishNouns[noun].one}?`,
    warning: "Este teléfono tiene la única copia, salvo que la hayas exportado.",
    confirmLabel: "Eliminar para siempre",
  }),
  export: "Exportar",
  retry: "Reintentar",
  itemTitle: (noun) => capitalize(spanishNouns[noun].one),
  exportItem: (noun) => `Exportar ${spanishNouns[noun].one}`,
};

export const messages = selectCatalog({ en, es });
