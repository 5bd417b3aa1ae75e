import { formatNumber, selectCatalog } from "../../../data/i18n";

const en = {
  title: "Check this phone",
  intro: "Run these where you walk, with the headphones that you wear. Nothing is kept or sent.",
  run: "Test",
  runLabel: (title: string) => `Test ${title}`,
  passed: "Works",
  failed: "Needs you",
  summary: (passedCount: number, total: number) => `${passedCount} of ${total} work on this phone.`,
  insecureContext: "This needs HTTPS. Open the address that “leash serve” prints, which ends in ts.net.",
  unexpectedError: (cause: string) => `The test could not run (${cause}). Use an up-to-date Chrome or Safari.`,
  gps: {
    title: "GPS",
    hint: "Records your route.",
    running: "Allow location if asked, and wait for a position…",
    passed: (accuracy: string) => `Your position is accurate to ${accuracy}.`,
    denied: "Location is blocked. Allow it for this site, and for the browser in the phone's settings.",
    unavailable: "No position arrived. Turn on Location in the phone's quick settings, and go outside.",
    imprecise: (accuracy: string) =>
      `Your position is only accurate to ${accuracy}, which is too coarse for a route. Go outside, and turn on precise location for the browser.`,
  },
  microphone: {
    title: "Microphone",
    hint: "Records your ideas.",
    running: "Say a few words…",
    passed: "Your voice was recorded.",
    denied: "The microphone is blocked. Allow it for this site, and for the browser in the phone's settings.",
    unavailable: "The microphone could not be opened. End any call or recording in another app.",
    silent:
      "The recording is silent. Uncover the microphone and check the phone's microphone privacy switch. With Bluetooth headphones, try the Headset microphone setting.",
  },
  wakeLock: {
    title: "Screen stays on",
    hint: "A browser gets no GPS once the screen sleeps.",
    running: "Asking to keep the screen on…",
    passed: "The screen will stay on during a walk.",
    refused:
      "The phone refused. Turn off battery saver, or update an iPhone to iOS 18.4. A logger app records with the screen off.",
  },
  headset: {
    title: "Headphone buttons",
    hint: "Mark passages and answer reviews without the screen.",
    running: "Press the button on your headphones…",
    passed: "The press reached the app.",
    silent:
      "No press arrived. Connect the headphones, close other players, and check in the headphones' own app that a press is set to play or pause.",
  },
  storage: {
    title: "Offline storage",
    hint: "Keeps walks and episodes while there is no signal.",
    running: "Checking the storage…",
    passed: (freeMegabytes: number) => `The app is saved, with ${formatNumber(freeMegabytes)} MB to spare.`,
    blocked: "This browser will not store anything. Leave private browsing, or allow site data.",
    notInstalled: "The app is not saved yet. Keep it open for a moment while your server is in reach.",
    low: (freeMegabytes: number) =>
      `Only ${freeMegabytes} MB is free. Remove saved episodes, or free space on the phone.`,
    notPersistent:
      "The browser may clear unsent walks to make room. Choose Install app or Add to Home Screen, and open it from there.",
  },
  notifications: {
    title: "Notifications",
    hint: "Show reminders while the app is closed.",
    running: "Allow notifications if asked…",
    passed: "A test notification was sent. To get reminders this way, turn on Notifications in Settings.",
    text: "Notifications work on this phone.",
    unsupported: "This browser has no notifications. On an iPhone, add the app to the Home Screen and open it there.",
    denied: "Notifications are blocked. Allow them for this site, and for the browser in the phone's settings.",
  },
};

const es: typeof en = {
  title: "Comprobar este teléfono",
  intro: "Haz estas pruebas donde paseas, con los auriculares que usas. No se guarda ni se envía nada.",
  run: "Probar",
  runLabel: (title) => `Probar: ${title}`,
  passed: "Funciona",
  failed: "Revísalo",
  summary: (passedCount, total) => `En este teléfono: ${passedCount} de ${total} pruebas superadas.`,
  insecureContext: "Esto necesita HTTPS. Abre la dirección que muestra «leash serve», la que termina en ts.net.",
  unexpectedError: (cause) => `No se pudo hacer la prueba (${cause}). Usa un Chrome o un Safari actualizado.`,
  gps: {
    title: "GPS",
    hint: "Graba tu ruta.",
    running: "Permite la ubicación si se te pide y espera una posición…",
    passed: (accuracy) => `Tu posición tiene una precisión de ${accuracy}.`,
    denied: "La ubicación está bloqueada. Permítela para este sitio y, en los ajustes del teléfono, para el navegador.",
    unavailable:
      "No llegó ninguna posición. Activa la ubicación en los ajustes rápidos del teléfono y sal al exterior.",
    imprecise: (accuracy) =>
      `Tu posición solo tiene una precisión de ${accuracy}, insuficiente para una ruta. Sal al exterior y activa la ubicación precisa para el navegador.`,
  },
  microphone: {
    title: "Micrófono",
    hint: "Graba tus ideas.",
    running: "Di unas palabras…",
    passed: "Tu voz se grabó.",
    denied: "El micrófono está bloqueado. Permítelo para este sitio y, en los ajustes del teléfono, para el navegador.",
    unavailable: "No se pudo abrir el micrófono. Termina cualquier llamada o grabación en otra app.",
    silent:
      "La grabación está en silencio. Destapa el micrófono y revisa el control de privacidad del micrófono del teléfono. Con auriculares Bluetooth, prueba el ajuste Micrófono de los auriculares.",
  },
  wakeLock: {
    title: "Pantalla encendida",
    hint: "Un navegador no recibe GPS con la pantalla apagada.",
    running: "Pidiendo mantener la pantalla encendida…",
    passed: "La pantalla seguirá encendida durante el paseo.",
    refused:
      "El teléfono lo rechazó. Desactiva el ahorro de batería o, en un iPhone, actualiza a iOS 18.4. Una app de registro graba con la pantalla apagada.",
  },
  headset: {
    title: "Botones de los auriculares",
    hint: "Marca pasajes y responde repasos sin mirar la pantalla.",
    running: "Pulsa el botón de tus auriculares…",
    passed: "La pulsación llegó a la app.",
    silent:
      "No llegó ninguna pulsación. Conecta los auriculares, cierra otros reproductores y comprueba en la app de los auriculares que una pulsación sirve para reproducir o pausar.",
  },
  storage: {
    title: "Almacenamiento sin conexión",
    hint: "Guarda paseos y episodios mientras no hay señal.",
    running: "Comprobando el almacenamiento…",
    passed: (freeMegabytes) => `La app está guardada y quedan ${formatNumber(freeMegabytes)} MB libres.`,
    blocked: "Este navegador no guardará nada. Sal de la navegación privada o permite los datos de sitios.",
    notInstalled: "La app aún no está guardada. Déjala abierta un momento con conexión a tu servidor.",
    low: (freeMegabytes) =>
      `Solo quedan ${freeMegabytes} MB libres. Quita episodios guardados o libera espacio en el teléfono.`,
    notPersistent:
      "El navegador puede borrar paseos sin enviar para hacer sitio. Elige Instalar aplicación o Añadir a pantalla de inicio y ábrela desde allí.",
  },
  notifications: {
    title: "Notificaciones",
    hint: "Muestran los recordatorios con la app cerrada.",
    running: "Permite las notificaciones si se te pide…",
    passed:
      "Se envió una notificación de prueba. Para recibir así los recordatorios, activa las notificaciones en Ajustes.",
    text: "Las notificaciones funcionan en este teléfono.",
    unsupported:
      "Este navegador no tiene notificaciones. En un iPhone, añade la app a la pantalla de inicio y ábrela desde allí.",
    denied:
      "Las notificaciones están bloqueadas. Permítelas para este sitio y, en los ajustes del teléfono, para el navegador.",
  },
};

export const messages = selectCatalog({ en, es });
