import { selectCatalog } from "../../../data/i18n";

const en = {
  viewsLabel: "View",
  views: { inbox: "Inbox", todo: (count: number) => (count > 0 ? `To do (${count})` : "To do"), archive: "Archive" },

  filtersLabel: "Filters",
  filters: {
    tag: { label: "Tag", any: "Any tag" },
    period: { label: "Date", any: "Any date" },
    walk: { label: "Walk", any: "Any walk" },
    episode: { label: "Episode", any: "Any episode" },
  },
  periods: { today: "Today", week: "This week", month: "This month", lastMonth: "Last month", year: "This year" },
  chooseDay: "One day",

  pinnedTitle: "Pinned",
  othersTitle: "Others",
  pendingClip: "Voice idea, waiting to upload",
  olderIdeas: "Older ideas",
  remindersTitle: "Reminders",
  tasksTitle: "Tasks",
  openIdeaOfTask: (task: string) => `Open the idea with the task “${task}”`,

  emptyInbox: { title: "Ideas land here", body: "Say or type what is on your mind, on a walk or right now." },
  emptyArchive: {
    title: "Nothing is archived",
    body: "Archive an idea to clear it from the inbox. Search still finds it.",
  },
  emptyTodo: {
    title: "Nothing to do",
    body: "Start an idea with “Remind me” or “To do:”. Tasks in long notes appear here too.",
  },
  noMatch: { title: "Nothing matches", body: "No idea here matches all of these filters." },

  record: "Record",
  stopRecording: "Stop and save",
};

const es: typeof en = {
  viewsLabel: "Vista",
  views: { inbox: "Bandeja", todo: (count) => (count > 0 ? `Tareas (${count})` : "Tareas"), archive: "Archivo" },
  filtersLabel: "Filtros",
  filters: {
    tag: { label: "Etiqueta", any: "Cualquier etiqueta" },
    period: { label: "Fecha", any: "Cualquier fecha" },
    walk: { label: "Paseo", any: "Cualquier paseo" },
    episode: { label: "Episodio", any: "Cualquier episodio" },
  },
  periods: { today: "Hoy", week: "Esta semana", month: "Este mes", lastMonth: "El mes pasado", year: "Este año" },
  chooseDay: "Un día",
  pinnedTitle: "Fijadas",
  othersTitle: "Las demás",
  pendingClip: "Idea de voz, pendiente de enviar",
  olderIdeas: "Ideas anteriores",
  remindersTitle: "Recordatorios",
  tasksTitle: "Tareas",
  openIdeaOfTask: (task) => `Abrir la idea con la tarea «${task}»`,
  emptyInbox: { title: "Aquí llegan tus ideas", body: "Di o escribe lo que tengas en mente, de paseo o ahora mismo." },
  emptyArchive: {
    title: "No hay nada archivado",
    body: "Archiva una idea para sacarla de la bandeja. La búsqueda la sigue encontrando.",
  },
  emptyTodo: {
    title: "Nada por hacer",
    body: "Empieza una idea con «Recuérdame» o «Tarea:». Las tareas de las notas largas también aparecen aquí.",
  },
  noMatch: { title: "Sin resultados", body: "Ninguna idea cumple todos estos filtros." },
  record: "Grabar",
  stopRecording: "Parar y guardar",
};

export const messages = selectCatalog({ en, es });
