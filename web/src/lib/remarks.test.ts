import { expect, test } from "vitest";
import { completed } from "./house";
import { moonInWords, sheetNote } from "./remarks";

const names = (seat: string) => ({ name: seat === "N" ? "Milo" : "Pip", you: seat === "S" });
const scores = { N: 0, E: 0, S: -26, W: 0 };

test("a moon says which way it was scored", () => {
  expect(moonInWords({ scores, moon: "S" })).toContain("26 off the shooter's score");
  expect(sheetNote({ scores, moon: "S" }, completed({}), names)).toBe("");
});

test("the sheet explains a total that went back to 0, and a tie that is played on", () => {
  const totals = { N: 0, E: 104, S: 0, W: 60 };
  const row = { scores, totals, landed: ["N" as const], playing_on: true };
  expect(sheetNote(row, completed({ exact_target: "resets" }), names)).toBe(
    "Milo landed on exactly 100, which goes back to 0. " +
      "You and Milo are tied for lowest, so the game goes on.",
  );
});
