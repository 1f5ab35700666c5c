import { mount } from "svelte";
import { languageFor, startIn } from "$lib/language/current.svelte";
import { route } from "$lib/router.svelte";
import { settings } from "$lib/settings.svelte";
import { guardTaps } from "$lib/tap-guard";
import App from "./App.svelte";
import { findPage } from "./pages";
import "./theme.css";

guardTaps();
// The page's code and its words travel side by side.
findPage(route.path)
  .load()
  .catch(() => {});
void startIn(languageFor(settings.language)).then(() => mount(App, { target: document.body }));
