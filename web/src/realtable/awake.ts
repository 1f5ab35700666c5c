// The browser lets go whenever the page is hidden, and Safari grants the first lock only on a tap.
const CHANCES = ["visibilitychange", "pointerup", "keydown"];

/** Keep the screen on until the returned function is called. Plain http has no wake lock. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | void> = Promise.resolve();
  const hold = () => {
    lock = lock.then((held) =>
      held && !held.released ? held : navigator.wakeLock?.request("screen").catch(() => {}),
    );
  };
  hold();
  for (const chance of CHANCES) addEventListener(chance, hold, true);
  return () => {
    for (const chance of CHANCES) removeEventListener(chance, hold, true);
    void lock.then((held) => held?.release());
  };
}
