import { stored } from "$lib/stored.svelte";

/** The name last typed in this browser, offered again in the next room. */
export const profile = stored("profile", { name: "" });
