import { createSubscriber } from "svelte/reactivity";
import { innerHeight, innerWidth } from "svelte/reactivity/window";

// No event tells of a change in the text size, so a box one rem wide is watched for it.
const watchTextSize = createSubscriber((update) => {
  const box = document.createElement("i");
  box.style.cssText = "position: fixed; width: 1rem";
  document.documentElement.append(box);
  const observer = new ResizeObserver(update);
  observer.observe(box);
  return () => {
    observer.disconnect();
    box.remove();
  };
});

/** The window, measured in text. Media queries cannot do this: they know nothing of Large print. */
export const viewport = {
  /** Pixels to the rem. */
  get rem() {
    watchTextSize();
    return parseFloat(getComputedStyle(document.documentElement).fontSize);
  },
  get width() {
    return (innerWidth.current ?? 0) / this.rem;
  },
  get height() {
    return (innerHeight.current ?? 0) / this.rem;
  },
  /** There is room for a column beside the table. */
  get wide() {
    return this.width >= 52 && this.height >= 31;
  },
  /** A tablet or a computer, as against a phone held either way. */
  get large() {
    return this.width >= 46 && this.height >= 40;
  },
};
