import { formatPlural, selectCatalog } from "../../../data/i18n";

const en = {
  title: "Reminder",
  complete: "Done",
  completeTask: (task: string) => `Done: ${task}`,
  dueAt: (time: string) => `Due ${time}`,
  moreReminders: (count: number) => formatPlural(count, { one: "# more reminder", other: "# more reminders" }),
  question: "When should I remind you?",
  unreadableTime: "I could not tell the time from your words, so none is set.",
  setTime: "Set a time",
  change: "Change",
  states: { unscheduled: "Needs a time", done: "Done", cancelled: "Cancelled" },

  snooze: "Snooze",
  snoozeOptions: { minutes: "10 minutes", hour: "1 hour", day: "Tomorrow" },

  pickerTitle: "Reminder time",
  timeLabel: "Date and time",
  repeatLabel: "Repeat",
  noRepeat: "Does not repeat",
  save: "Set reminder",
  cancel: "Cancel reminder",
  pastTime: "That time has passed. Choose one in the future.",

  completed: "Reminder done",
  snoozed: "Reminder snoozed",
  moved: "Reminder moved",
  cancelled: "Reminder cancelled",

  repeats: {
    minutely: (count: number) => formatPlural(count, { one: "Every minute", other: "Every # minutes" }),
    hourly: (count: number) => formatPlural(count, { one: "Every hour", other: "Every # hours" }),
    daily: (count: number) => formatPlural(count, { one: "Every day", other: "Every # days" }),
    weekdays: () => "Every weekday",
    weekly: (count: number) => formatPlural(count, { one: "Every week", other: "Every # weeks" }),
    monthly: (count: number) => formatPlural(count, { one: "Every month", other: "Every # months" }),
    yearly: (count: number) => formatPlural(count, { one: "Every year", other: "Every # years" }),
  },
};

const es: typeof en = {
  title: "Recordatorio",
  complete: "Hecho",
  completeTask: (task) => `Hecho: ${task}`,
  dueAt: (time) => `Vence: ${time}`,
  moreReminders: (count) => formatPlural(count, { one: "# recordatorio más", other: "# recordatorios más" }),
  question: "¿Cuándo te lo recuerdo?",
  unreadableTime: "No entendí la hora en tus palabras, así que no tiene ninguna.",
  setTime: "Poner hora",
  change: "Cambiar",
  states: { unscheduled: "Falta la hora", done: "Hecho", cancelled: "Cancelado" },
  snooze: "Posponer",
  snoozeOptions: { minutes: "10 minutos", hour: "1 hora", day: "Mañana" },
  pickerTitle: "Hora del recordatorio",
  timeLabel: "Fecha y hora",
  repeatLabel: "Repetir",
  noRepeat: "No se repite",
  save: "Guardar recordatorio",
  cancel: "Cancelar recordatorio",
  pastTime: "Esa hora ya pasó. Elige una futura.",
  completed: "Recordatorio completado",
  snoozed: "Recordatorio pospuesto",
  moved: "Recordatorio movido",
  cancelled: "Recordatorio cancelado",
  repeats: {
    minutely: (count) => formatPlural(count, { one: "Cada minuto", other: "Cada # minutos" }),
    hourly: (count) => formatPlural(count, { one: "Cada hora", other: "Cada # horas" }),
    daily: (count) => formatPlural(count, { one: "Cada día", other: "Cada # días" }),
    weekdays: () => "De lunes a viernes",
    weekly: (count) => formatPlural(count, { one: "Cada semana", other: "Cada # semanas" }),
    monthly: (count) => formatPlural(count, { one: "Cada mes", other: "Cada # meses" }),
    yearly: (count) => formatPlural(count, { one: "Cada año", other: "Cada # años" }),
  },
};

export const messages = selectCatalog({ en, es });
