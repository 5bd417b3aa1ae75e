import { formatPlural, selectCatalog } from "../../data/i18n";

const en = {
  groupByEpisode: "By episode",
  groupByConcept: "By concept",
  retentionTitle: "What you remember",
  retentionEmptyTitle: "Nothing to remember yet",
  retentionEmptyBody:
    "Take a quiz. Each question you answer comes back on later days, and shows here as it takes root.",
  groupingLabel: "Group",
  retentionHint: "How likely you are to still know it in a week, weakest first. A question you missed counts as zero.",
  practiseMissed: "Practise what I missed",
  review: "Review",
  retentionHigh: "Solid",
  retentionMedium: "Taking root",
  retentionLow: "Shaky",
  retrievabilityLabel: "Chance of remembering",
  questionCount: (count: number) => formatPlural(count, { one: "# question", other: "# questions" }),

  progressPromptTitle: "Before the quiz",

  progressLabel: "Progress",
  choicesLabel: "Choices",
  correctChoiceLabel: "Right answer:",
  selectedChoiceLabel: "Your answer:",
  resultLabel: "Result",
  questionNumber: (number: number, total: number) => `Question ${number} of ${total}`,

  noCardsTitle: "Nothing more today",
  noCardsBody: "Questions you have answered come back a few a day, just before you would forget them.",
  correct: "Right",
  incorrect: "Not quite",
  nextQuestion: "Next question",
  showScore: "See your score",

  practiceTitle: "Practice",
  quizTitle: "Quiz",
  startQuiz: "Quiz me",
  noRoundTitle: "No question is open",
  noRoundBody: "A round keeps its place here, in Telegram and on the command line.",
  retakeQuiz: "Retake",

  scoreEmpty: "Every question was retired, so this round does not count.",
  scorePerfect: "Every one. They will come back now and then, so that they stay.",
  scorePartial: "What you missed comes back sooner, until it sticks.",
  done: "Done",
  scoreHeadline: (score: number, total: number) => `You scored ${score} out of ${total}`,

  retiredHeadline: "This question was retired",
  skippedHeadline: "Skipped",
  questionRetired: "Question retired.",
  retire: {
    label: "Bad question",
    question: "Retire this question?",
    warning: "It will not count in your score, and it will never come back.",
    confirmLabel: "Retire it",
  },
  answerLabel: "Your answer",
  answerPlaceholder: "A sentence or two, in your own words",
  submitAnswer: "Send answer",
  grading: "Grading…",
  alreadyAnswered: "You had already answered this one, and that answer stands.",
  hint: "Hint",
  skip: "Skip",
  pointsHeadline: (points: number, maxPoints: number) => `${points} of ${maxPoints} points`,
  gradedBy: (model: string) => `Graded by ${model}`,
};

export const messages = selectCatalog({ en });
