// Separate from messages.ts, to keep that out of the start-up bundle.
import { selectCatalog } from "../../data/i18n";

const en = {
  pickerLabel: "Dogs on this walk",
  minutesOfGoal: (minutes: number, goal: number) => `${minutes}/${goal} min today`,
  minutesToday: (minutes: number) => `${minutes} min today`,
};

const es: typeof en = {
  pickerLabel: "Perros en este paseo",
  minutesOfGoal: (minutes, goal) => `${minutes}/${goal} min hoy`,
  minutesToday: (minutes) => `${minutes} min hoy`,
};

export const pickerMessages = selectCatalog({ en, es });
