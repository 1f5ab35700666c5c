import { expect, test, vi } from "vitest";

vi.mock("$lib/settings.svelte", () => ({ settings: { sound: true } }));

test("as in Safari, sound starts at a tap, and nothing is queued before it", async () => {
  let tapping = false;
  class Speaker {
    state = "suspended";
    resume() {
      if (tapping) this.state = "running";
    }
    get currentTime(): number {
      throw new Error("A sound was scheduled");
    }
  }
  vi.stubGlobal("AudioContext", Speaker);
  const { brush } = await import("./sound");
  expect(() => brush("play")).not.toThrow();

  tapping = true;
  dispatchEvent(new Event("pointerup"));
  tapping = false;
  expect(() => brush("play")).toThrow("A sound was scheduled");
});
