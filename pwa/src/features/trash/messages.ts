import { selectCatalog } from "../../data/i18n";

const en = {
  title: "Recently deleted",
  linkHint: "Restore or erase what you deleted.",
  retention: "Ideas are kept here for a day, and everything else for 30 days. Then they are erased.",
  emptyTitle: "Nothing deleted",
  emptyBody: "Walks, ideas, photos, marks, episodes and dogs that you delete wait here, so you can get them back.",
  kinds: { walk: "Walk", idea: "Idea", photo: "Photo", mark: "Mark", episode: "Episode", dog: "Dog" },
  daysLeft: (count: number) => (count === 1 ? "1 day left" : `${count} days left`),
  hoursLeft: (count: number) => (count === 1 ? "1 hour left" : `${count} hours left`),
  restore: "Restore",
  restored: "Restored.",
  erased: "Erased.",
  erase: (title: string) => ({
    label: "Erase now",
    question: `Erase “${title}”?`,
    warning: "This cannot be undone. Earlier backups and Telegram keep their copies.",
    confirmLabel: "Erase for good",
  }),
  eraseAll: {
    label: "Erase all",
    question: "Erase everything in Recently deleted?",
    warning: "This cannot be undone. Earlier backups and Telegram keep their copies.",
    confirmLabel: "Erase all for good",
  },
};

const es: typeof en = {
  title: "Eliminado recientemente",
  linkHint: "Restáuralo o bórralo del todo.",
  retention: "Las ideas se conservan aquí un día, y todo lo demás, 30 días. Después se borran para siempre.",
  emptyTitle: "No hay nada eliminado",
  emptyBody:
    "Los paseos, ideas, fotos, marcas, episodios y perfiles de perro que eliminas esperan aquí por si quieres recuperarlos.",
  kinds: { walk: "Paseo", idea: "Idea", photo: "Foto", mark: "Marca", episode: "Episodio", dog: "Perro" },
  daysLeft: (count) => (count === 1 ? "Queda 1 día" : `Quedan ${count} días`),
  hoursLeft: (count) => (count === 1 ? "Queda 1 hora" : `Quedan ${count} horas`),
  restore: "Restaurar",
  restored: "Restaurado.",
  erased: "Borrado.",
  erase: (title) => ({
    label: "Borrar ya",
    question: `¿Borrar «${title}»?`,
    warning: "No se puede deshacer. Las copias de seguridad anteriores y Telegram conservan lo suyo.",
    confirmLabel: "Borrar para siempre",
  }),
  eraseAll: {
    label: "Borrar todo",
    question: "¿Borrar todo lo de Eliminado recientemente?",
    warning: "No se puede deshacer. Las copias de seguridad anteriores y Telegram conservan lo suyo.",
    confirmLabel: "Borrar todo para siempre",
  },
};

export const messages = selectCatalog({ en, es });
