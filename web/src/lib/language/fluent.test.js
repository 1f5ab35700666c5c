import { FluentResource } from "@fluent/bundle";
import { expect, test } from "vitest";
import { source } from "../../../build/languages.js";
import forms from "../../../../tests/cases/forms.json";
import { rich, t } from "../words";
import { LANGUAGES } from "./current.svelte";
import { Catalogue } from "./fluent";

test.each(forms.cases)("as in Python: $text", ({ message, given, text }) => {
  const catalogue = new Catalogue("en", [source("en"), ...forms.ftl, `x = ${message}`].join("\n"));
  expect(catalogue.say("x", given)).toBe(text);
});

test.each(LANGUAGES)("this Fluent reads every message in %s", (code) => {
  const keys = source(code).match(/^[\w-]+(?= *=)/gm);
  expect(new FluentResource(source(code)).body.map(({ id }) => id)).toEqual(keys);
});

test("numbers follow the language", () => {
  const french = new Catalogue("fr", source("en"));
  expect(french.say("tenths", { tenths: -1.54 })).toBe("−1,5");
  expect([t("tenths", { tenths: -0.01 }), t("points", { points: -1 })]).toEqual([
    "0.0",
    "−1 point",
  ]);
});

test("a name is neither markup, nor a message, nor the reader", () => {
  const name = "<b>{ $x }</b>";
  expect(rich("play-led", { player: name }).filter(Boolean)).toEqual([
    { tag: "bdi", within: [name] },
    " led.",
  ]);
  expect(t("play-wins", { player: "you" })).toBe("you wins the game");
  expect(t("play-led", { player: "de Vries" })).toBe("de Vries led.");
});
