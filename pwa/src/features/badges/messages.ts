import { selectCatalog } from "../../data/i18n";

const en = {
  title: "Badges",
  earnedCount: (earned: number, total: number) => `${earned} of ${total} badges`,
  families: { distance: "Distance", dog: "With the dog", streak: "Streaks", ideas: "Voice ideas", quiz: "Quizzes" },
  progressTitle: "So far",
  unearnedSuffix: ", not earned yet",
  earned: "Earned",
  earnedOn: (date: string) => `Earned ${date}`,
};

const es: typeof en = {
  title: "Insignias",
  earnedCount: (earned, total) => `${earned} de ${total} insignias`,
  families: {
    distance: "Distancia",
    dog: "Con el perro",
    streak: "Rachas",
    ideas: "Ideas de voz",
    quiz: "Cuestionarios",
  },
  progressTitle: "Hasta ahora",
  unearnedSuffix: ", aún sin ganar",
  earned: "Ganada",
  earnedOn: (date) => `Ganada el ${date}`,
};

export const messages = selectCatalog({ en, es });
