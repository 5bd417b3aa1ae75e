import { formatPlural, selectCatalog } from "../../../data/i18n";

const en = {
  streakAtRisk: "Walk today",
  noStreak: "No streak",
  streakExtended: "In a row",
  goalMet: "Weekly goal met",
  currentWeek: "This week",
  goalLabel: "Weekly goal",
  streakLength: (days: number) => formatPlural(days, { one: "# day", other: "# days" }),
  goalSuffix: (goal: string) => `of ${goal}`,
};

const es: typeof en = {
  streakAtRisk: "Sal hoy",
  noStreak: "Sin racha",
  streakExtended: "De racha",
  goalMet: "Objetivo semanal cumplido",
  currentWeek: "Esta semana",
  goalLabel: "Objetivo semanal",
  streakLength: (days) => formatPlural(days, { one: "# día", other: "# días" }),
  goalSuffix: (goal) => `de ${goal}`,
};

export const messages = selectCatalog({ en, es });
