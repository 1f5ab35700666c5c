export const DIRECTIONS = [
  { value: "left", label: "Left" },
  { value: "right", label: "Right" },
  { value: "across", label: "Across" },
  { value: "none", label: "None" },
] as const;
