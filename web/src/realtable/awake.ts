/** Keep the screen on until the returned function is called. Plain http has no wake lock. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  // The browser lets go whenever the page is hidden, and may refuse on a low battery.
  const hold = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => {});
  };
  hold();
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    lock?.then((held) => held?.release());
  };
}
