import { expect, test, vi } from "vitest";
import { stayAwake } from "./awake";

const settled = () => new Promise((done) => setTimeout(done));

test("a lock that was refused is taken at the next tap, once, and let go at the end", async () => {
  const lock = { released: false, release: vi.fn() };
  const request = vi.fn().mockRejectedValueOnce(new Error("No tap")).mockResolvedValue(lock);
  vi.stubGlobal("navigator", { wakeLock: { request } });
  const stop = stayAwake();
  dispatchEvent(new Event("pointerup"));
  dispatchEvent(new Event("pointerup"));
  await settled();
  expect(request).toHaveBeenCalledTimes(2);

  lock.released = true;
  document.dispatchEvent(new Event("visibilitychange"));
  stop();
  dispatchEvent(new Event("pointerup"));
  await settled();
  expect(request).toHaveBeenCalledTimes(3);
  expect(lock.release).toHaveBeenCalledOnce();
});
