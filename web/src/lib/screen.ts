import { MediaQuery } from "svelte/reactivity";

/** A tablet or a computer, as against a phone held either way. */
export const largeScreen = new MediaQuery("(min-width: 50rem) and (min-height: 40rem)");
