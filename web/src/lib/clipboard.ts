/** Copy what a box holds. If that fails, it is left selected for the browser's own menu. */
export async function copyFrom(box: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // Plain http has no clipboard object, but the older way still works there.
    box.focus();
    box.select();
    return document.execCommand("copy");
  }
}
