import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { api } from "$lib/api";
import { Attempt } from "./attempt.svelte";

let answer: Response | null;

beforeEach(() => {
  answer = null;
  vi.useFakeTimers();
  vi.stubGlobal("fetch", async () => answer?.clone() ?? Promise.reject(new TypeError("offline")));
});
afterEach(() => vi.clearAllTimers());

test("an action is not repeated, and stops saying that the server cannot be reached", async () => {
  const attempt = new Attempt();
  const work = vi.fn(() => api.post("/api/rooms"));
  expect(await attempt.run(work)).toBe(false);
  await vi.advanceTimersByTimeAsync(5000);
  expect(attempt.error).toContain("cannot be reached");
  answer = Response.json({});
  await vi.advanceTimersByTimeAsync(5000);
  expect(attempt.error).toBe("The connection is back. Try again.");
  expect(work).toHaveBeenCalledOnce();
});

test("a page loads by itself once the server is back", async () => {
  const attempt = new Attempt();
  let loaded;
  await attempt.load(async () => (loaded = await api.get("/api/games")));
  answer = Response.json({ games: [] });
  await vi.advanceTimersByTimeAsync(5000);
  expect([attempt.error, loaded]).toEqual(["", { games: [] }]);
});

test("a refusal stays", async () => {
  const attempt = new Attempt();
  answer = Response.json({ error: { message: "No such room." } }, { status: 404 });
  await attempt.load(() => api.get("/api/rooms/x"));
  answer = Response.json({});
  await vi.advanceTimersByTimeAsync(5000);
  expect(attempt.error).toBe("No such room.");
});
