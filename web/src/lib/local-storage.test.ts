import { flushSync } from "svelte";
import { expect, test } from "vitest";
import { inLocalStorage } from "./local-storage.svelte";

test("what was kept is laid over the defaults, and a change is kept", () => {
  localStorage.setItem("hearts.old", '{"speed": "fast"}');
  const value = inLocalStorage("old", { speed: "normal", sound: true });
  value.sound = false;
  flushSync();
  expect(JSON.parse(localStorage.getItem("hearts.old")!)).toEqual({ speed: "fast", sound: false });
});

test.for(["{", "null", ""])("damaged storage (%j) gives the defaults", (text) => {
  localStorage.setItem("hearts.damaged", text);
  expect(inLocalStorage("damaged", { speed: "normal" })).toEqual({ speed: "normal" });
});

test("a change in another tab arrives", () => {
  const value = inLocalStorage("tabs", { speed: "normal" });
  localStorage.setItem("hearts.tabs", '{"speed": "slow"}');
  dispatchEvent(new StorageEvent("storage", { key: "hearts.tabs" }));
  expect(value.speed).toBe("slow");
});
