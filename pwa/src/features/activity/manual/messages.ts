import { selectCatalog } from "../../../data/i18n";

const en = {
  logWalk: "Log a walk by hand",
  editWalk: "Change time or distance",
  explanation: "For a walk that was not recorded. It counts, is labelled as logged by hand, and has no route.",
  minutesLabel: "Minutes",
  distanceLabel: (unit: string) => `Distance in ${unit} (optional)`,
  endLabel: "Ended",
  save: "Save walk",
  walkLogged: "Walk logged.",
};

const es: typeof en = {
  logWalk: "Anotar un paseo a mano",
  editWalk: "Cambiar tiempo o distancia",
  explanation: "Para un paseo que no se grabó. Cuenta, figura como anotado a mano y no tiene ruta.",
  minutesLabel: "Minutos",
  distanceLabel: (unit) => `Distancia en ${unit} (opcional)`,
  endLabel: "Terminó",
  save: "Guardar paseo",
  walkLogged: "Paseo anotado.",
};

export const messages = selectCatalog({ en, es });
