/**
 * A tap never lands on a control that appeared under the finger a moment ago.
 *
 * For a moment after each tap, a control that arrives at that spot takes no taps. Controls that
 * stay put, those elsewhere and the keyboard are left alone. One that stays put while its meaning
 * changes says so in a `data-step` attribute, on itself or on an ancestor.
 */
const MOMENT_MS = 400;
/** A finger does not come down twice on the same pixel. */
const OFFSETS = [0, -16, 16];
const CONTROLS = "a, button, input, label, select, summary, textarea";

const meaning = (control: HTMLElement) =>
  `${control.closest("[data-step]")?.getAttribute("data-step")} ${control.textContent}`;

/** The controls at a tap and around it, the tapped one first. */
function controlsAround({ clientX, clientY }: MouseEvent): (HTMLElement | null | undefined)[] {
  return OFFSETS.flatMap((right) =>
    OFFSETS.map((down) =>
      document.elementFromPoint(clientX + right, clientY + down)?.closest<HTMLElement>(CONTROLS),
    ),
  );
}

function covers(control: HTMLElement, { clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

const scrolled = (node?: Element | null): number =>
  node ? node.scrollTop + scrolled(node.parentElement) : 0;

/** Watches the spot of a tap. The function returned tells whether another tap is a stray one. */
function watch(tap: MouseEvent): (next: MouseEvent) => boolean {
  const before = controlsAround(tap);
  const meanings = before.map((control) => control && meaning(control));
  const dialog = document.querySelector("dialog[open]");
  const arrivals = new Set<HTMLElement>();
  const offset = scrolled(before[0]);
  // What is scrolled to has not appeared: it was asked for.
  const within = (time: number) =>
    time - tap.timeStamp < MOMENT_MS && !(before[0]?.isConnected && scrolled(before[0]) !== offset);

  function look() {
    controlsAround(tap).forEach((control, spot) => {
      const was = control === before[0] ? 0 : spot;
      if (control && (control !== before[was] || meaning(control) !== meanings[was]))
        arrivals.add(control);
    });
  }

  // Arrivals are also taken out of reach, so that a script driving the page waits for them.
  requestAnimationFrame(function hold() {
    const watching = within(performance.now());
    if (watching) look();
    for (const control of arrivals) control.style.pointerEvents = watching ? "none" : "";
    if (watching) requestAnimationFrame(hold);
  });

  return (next) => {
    if (!within(next.timeStamp)) return false;
    look();
    const newBackdrop = next.target instanceof HTMLDialogElement && next.target !== dialog;
    return newBackdrop || [...arrivals].some((control) => covers(control, next));
  };
}

export function guardTaps(): void {
  let isStray: ReturnType<typeof watch> | undefined;
  const guard = (click: MouseEvent) => {
    // A click from the keyboard has no count.
    if (!click.detail) return;
    if (isStray?.(click)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else isStray = watch(click);
  };
  addEventListener("click", guard, { capture: true });
}
