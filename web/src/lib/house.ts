export interface HouseRules {
  jack_of_diamonds: boolean;
  points_on_first_trick: boolean;
  queen_breaks_hearts: boolean;
  moon: "add" | "subtract";
  passing: "rotate" | "left" | "none";
  target: number;
}

export const STANDARD_RULES: Readonly<HouseRules> = {
  jack_of_diamonds: false,
  points_on_first_trick: false,
  queen_breaks_hearts: false,
  moon: "add",
  passing: "rotate",
  target: 100,
};

export type Level = "beginner" | "casual" | "strong" | "expert";

export const LEVELS: readonly { value: Level; label: string; hint: string }[] = [
  { value: "beginner", label: "Beginner", hint: "Makes a newcomer's mistakes. Good for learning." },
  { value: "casual", label: "Casual", hint: "Knows the basics, and slips now and then." },
  { value: "strong", label: "Strong", hint: "Rarely gives anything away." },
  { value: "expert", label: "Expert", hint: "Looks ahead, and reads your passes and plays." },
];
