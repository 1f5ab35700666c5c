import { inLocalStorage } from "$lib/local-storage.svelte";

/** The name last typed in this browser, offered again in the next room. */
export const profile = inLocalStorage("profile", { name: "" });
