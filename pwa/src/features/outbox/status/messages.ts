import { formatNumber, formatPlural, selectCatalog } from "../../../data/i18n";
import type { OutboxNoun } from "../../../data/stored";

const en = {
  offlineReady: "Ready to go offline",
  notOfflineReady: "Not saved for offline use yet",
  itemCount: (noun: OutboxNoun, count: number) => formatPlural(count, { one: `# ${noun}`, other: `# ${noun}s` }),
  list: (items: string[]) => new Intl.ListFormat("en-GB").format(items),
  pending: (items: string) => `${items} waiting`,
  rejected: (items: string) => `${items} set aside`,
  rejectedAndPending: (rejected: string, pending: string) => `${rejected} set aside, ${pending} waiting`,
};

export const spanishNouns: Record<OutboxNoun, { one: string; other: string }> = {
  walk: { one: "paseo", other: "paseos" },
  "voice idea": { one: "idea de voz", other: "ideas de voz" },
  "typed idea": { one: "idea escrita", other: "ideas escritas" },
  photo: { one: "foto", other: "fotos" },
  mission: { one: "misión", other: "misiones" },
  mark: { one: "marca", other: "marcas" },
  "listening record": { one: "registro de escucha", other: "registros de escucha" },
  answer: { one: "respuesta", other: "respuestas" },
  "ticked reminder": { one: "recordatorio completado", other: "recordatorios completados" },
  change: { one: "cambio", other: "cambios" },
};

const es: typeof en = {
  offlineReady: "Todo listo para ir sin conexión",
  notOfflineReady: "Aún no funciona sin conexión",
  itemCount: (noun, count) => `${formatNumber(count)} ${formatPlural(count, spanishNouns[noun])}`,
  list: (items) => new Intl.ListFormat("es").format(items),
  pending: (items) => `${items} en espera`,
  rejected: (items) => `${items} sin aceptar`,
  rejectedAndPending: (rejected, pending) => `${rejected} sin aceptar, ${pending} en espera`,
};

export const messages = selectCatalog({ en, es });
