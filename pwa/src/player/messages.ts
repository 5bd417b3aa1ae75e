import { formatNumber, formatPlural, selectCatalog } from "../data/i18n";

const en = {
  downloadDeleted: "Removed from this phone.",
  undo: "Undo",
  cancelDownload: "Stop",
  deleteDownload: "Remove from phone",
  startDownload: "Save to phone",
  downloadProgress: (percent: number) => `Saving ${percent}%`,

  miniPlayerLabel: "Now playing",
  closePlayer: "Close the player",
  position: (position: string, duration: string) => `${position} of ${duration}`,

  pause: "Pause episode",
  play: "Play episode",
  title: "Player",
  positionLabel: "Position",
  chapters: "Chapters",
  skipBack: (seconds: number) => `Back ${seconds} seconds`,
  skipForward: (seconds: number) => `Forward ${seconds} seconds`,
  speedLabel: (rate: number) => `Speed ${rate}×`,

  openQueue: "Up next",
  optionsTitle: "Playback options",
  speed: "Speed",
  defaultSpeedHint: "This speed is used for every show that has none of its own.",
  showSpeedHint: (show: string) => `This speed is kept for “${show}”.`,
  adverts: "Adverts",
  playAdverts: "Play adverts",
  skipAdverts: "Skip adverts",
  advertSkipped: "Skipped an advert.",
  advertsUnknown:
    "Nothing is skipped in this episode: its adverts are not yet found, or their times do not match the audio.",
  advertCount: (count: number) =>
    formatPlural(count, { one: "# advert was found in this episode.", other: "# adverts were found in this episode." }),

  episodeQueued: "Episode added to Up next",
  episodeDequeued: "Episode removed from Up next",
  queueReordered: "Up next reordered",
  markedPlayed: "Episode marked as played",
  markedUnplayed: "Episode marked as unplayed",

  emptyTitle: "Nothing is playing",
  emptyBody: "Open an episode and tap Listen.",
  openLibrary: "Your episodes",

  passageAudio: (position: string) => ({
    play: `Play the passage at ${position}`,
    stop: `Stop the passage at ${position}`,
  }),

  transcriptLabel: "Transcript",
  transcriptPending: "The transcript appears here as it is written.",
  transcriptMissing: "This episode has no transcript.",
  resumeAutoScroll: "Follow along",

  audioMissing: "Your server no longer has this episode's audio.",
  quotaExceeded: "This phone has no room for the episode. Remove a saved one and try again.",
  downloadInterrupted: "The download was cut short. Try again with your server in reach.",

  playbackFailed: "This episode could not be played. Save it to this phone to listen away from your server.",
};

const es: typeof en = {
  downloadDeleted: "Quitado de este teléfono.",
  undo: "Deshacer",
  cancelDownload: "Parar",
  deleteDownload: "Quitar del teléfono",
  startDownload: "Guardar en el teléfono",
  downloadProgress: (percent) => `Guardando ${percent}\u00a0%`,
  miniPlayerLabel: "Reproduciendo",
  closePlayer: "Cerrar el reproductor",
  position: (position, duration) => `${position} de ${duration}`,
  pause: "Pausar episodio",
  play: "Reproducir episodio",
  title: "Reproductor",
  positionLabel: "Posición",
  chapters: "Capítulos",
  skipBack: (seconds) => `Retroceder ${seconds} segundos`,
  skipForward: (seconds) => `Avanzar ${seconds} segundos`,
  speedLabel: (rate) => `Velocidad ${formatNumber(rate)}×`,
  openQueue: "A continuación",
  optionsTitle: "Opciones de reproducción",
  speed: "Velocidad",
  defaultSpeedHint: "Esta velocidad se usa en los programas que no tienen una propia.",
  showSpeedHint: (show) => `Esta velocidad se guarda para «${show}».`,
  adverts: "Anuncios",
  playAdverts: "Oír anuncios",
  skipAdverts: "Saltar anuncios",
  advertSkipped: "Anuncio saltado.",
  advertsUnknown:
    "En este episodio no se salta nada: aún no se han encontrado sus anuncios, o sus tiempos no coinciden con el audio.",
  advertCount: (count) =>
    formatPlural(count, {
      one: "Se encontró # anuncio en este episodio.",
      other: "Se encontraron # anuncios en este episodio.",
    }),
  episodeQueued: "Episodio añadido a la cola",
  episodeDequeued: "Episodio quitado de la cola",
  queueReordered: "Cola reordenada",
  markedPlayed: "Episodio marcado como escuchado",
  markedUnplayed: "Episodio marcado como no escuchado",
  emptyTitle: "No suena nada",
  emptyBody: "Abre un episodio y toca Escuchar.",
  openLibrary: "Tus episodios",
  passageAudio: (position) => ({
    play: `Reproducir el pasaje del ${position}`,
    stop: `Detener el pasaje del ${position}`,
  }),
  transcriptLabel: "Transcripción",
  transcriptPending: "La transcripción aparece aquí a medida que se escribe.",
  transcriptMissing: "Este episodio no tiene transcripción.",
  resumeAutoScroll: "Seguir el audio",
  audioMissing: "Tu servidor ya no tiene el audio de este episodio.",
  quotaExceeded: "El episodio no cabe en este teléfono. Quita uno guardado y vuelve a intentarlo.",
  downloadInterrupted: "La descarga se cortó. Reinténtalo con conexión a tu servidor.",
  playbackFailed:
    "No se pudo reproducir este episodio. Guárdalo en este teléfono para escucharlo sin conexión a tu servidor.",
};

export const messages = selectCatalog({ en, es });
