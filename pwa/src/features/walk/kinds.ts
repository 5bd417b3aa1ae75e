import type { WalkKind } from "../../data/types";
import type { IconName } from "../../ui/Icon";
import type { Tone } from "../../ui/primitives";
import { messages } from "./messages";

export const walkKinds: Record<WalkKind, { label: string; title: string; icon: IconName; tone: Tone }> = {
  podcast: { ...messages.kinds.podcast, icon: "headphones", tone: "listening" },
  dog: { ...messages.kinds.dog, icon: "paw", tone: "accent" },
  plain: { ...messages.kinds.plain, icon: "leaf", tone: "progress" },
};

export const walkKindOptions = (["podcast", "dog", "plain"] as const).map((value) => ({ value, ...walkKinds[value] }));
