import { mount } from "svelte";
import { guardTaps } from "$lib/tap-guard";
import App from "./App.svelte";
import "./theme.css";

guardTaps();
mount(App, { target: document.body });
