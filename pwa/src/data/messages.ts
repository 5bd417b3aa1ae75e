import { selectCatalog } from "./i18n";

const en = {
  serverUnreachable: "Your server cannot be reached. Check that it is awake and that Tailscale is on.",
  distance: (value: string, unit: "km" | "mi") => `${value} ${unit}`,
  feet: (value: number) => `${value} ft`,
  metres: (value: number) => `${value} m`,
  seconds: (value: number) => `${value} s`,
  minutes: (value: number) => `${value} min`,
  hoursAndMinutes: (hours: number, minutes: string) => `${hours} h ${minutes} min`,
  dateTime: (date: string, time: string) => `${date}, ${time}`,
  quotation: (text: string) => `“${text}”`,
  percent: (value: number) => `${value}%`,
  resourceDeleted: "This has been deleted.",
  ideaTyped: "Typed idea",
  prefsChanged: "Settings changed",
  pushDenied: "Notifications are blocked. Allow them for this site in the browser's settings.",
  pushUnavailable: "The browser cannot reach its push service. Try again when this phone is online.",
  unexpectedResponse: "Something answered in your server's place. Check this phone's network.",
};

const es: typeof en = {
  serverUnreachable: "No hay conexión con tu servidor. Comprueba que está encendido y que Tailscale está activado.",
  distance: en.distance,
  feet: en.feet,
  metres: en.metres,
  seconds: en.seconds,
  minutes: en.minutes,
  hoursAndMinutes: en.hoursAndMinutes,
  dateTime: en.dateTime,
  quotation: (text) => `«${text}»`,
  percent: (value) => `${value}\u00a0%`,
  resourceDeleted: "Esto se ha eliminado.",
  ideaTyped: "Idea escrita",
  prefsChanged: "Ajustes cambiados",
  pushDenied: "Las notificaciones están bloqueadas. Permítelas para este sitio en los ajustes del navegador.",
  pushUnavailable:
    "El navegador no puede conectar con su servicio push. Reinténtalo cuando el teléfono tenga conexión.",
  unexpectedResponse: "Algo respondió en lugar de tu servidor. Revisa la red de este teléfono.",
};

export const messages = selectCatalog({ en, es });
