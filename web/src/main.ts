import { mount } from "svelte";
import { languageFor, startIn } from "$lib/language/current.svelte";
import { route } from "$lib/router.svelte";
import { settings } from "$lib/settings.svelte";
import { STATIC } from "$lib/site";
import { guardTaps } from "$lib/tap-guard";
import { offlinePlay } from "$lib/transport";
import App from "./App.svelte";
import { findPage } from "./pages";
import "./theme.css";

guardTaps();
// The page's code and its words travel side by side.
findPage(route.path)
  .load()
  .catch(() => {});
const language = startIn(languageFor(settings.language));
void language.then(() => mount(App, { target: document.body }));
if (STATIC || offlinePlay.on)
  void Promise.all([import("./offline/start"), language]).then(([{ start }]) => start());
