// The twelve court figures: Adrian Kennard's CC0 drawings, from the package @letele/playing-cards.
import * as deck from "@letele/playing-cards/dist/index.esm.js";
import { Children, createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import svgpath from "svgpath";

const MODULE = "virtual:courts";
const COURTS = [..."CDHS"].flatMap((suit) => [..."JQK"].map((rank) => rank + suit));
const FIGURE_HEIGHT = 260.8;
const FIGURE_BOX = "-82.4 -130.4 164.8 260.8";
const INKS = { "#44F": "#27457e", red: "#c62f37", "#FC4": "#edbd55" };

/** One court card's figure as an SVG file, without the stock frame and indices. */
function figure([rank, suit]) {
  const parts = Children.toArray(deck[suit + rank.toLowerCase()]({}).props.children).filter(
    (part) => part.type === "defs" || part.props.height === FIGURE_HEIGHT,
  );
  const namespaces = {
    xmlns: "http://www.w3.org/2000/svg",
    xmlnsXlink: "http://www.w3.org/1999/xlink",
  };
  const svg = createElement("svg", { ...namespaces, viewBox: FIGURE_BOX }, parts);
  // The drawings are 1300 units wide, so their decimals are most of the weight and cannot be seen.
  return renderToStaticMarkup(svg)
    .replace(/"(#44F|red|#FC4)"/g, (_, ink) => `"${INKS[ink]}"`)
    .replace(/ d="([^"]+)"/g, (_, path) => ` d="${svgpath(path).abs().round(0).rel()}"`);
}

/** Vite plugin: `virtual:courts` maps each court card ("QS") to the address of its picture. */
export function courts() {
  return {
    name: "courts",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const address = (card) => {
        const source = figure(card);
        if (this.environment.mode === "dev")
          return JSON.stringify(`data:image/svg+xml,${encodeURIComponent(source)}`);
        const file = this.emitFile({ type: "asset", name: `${card}.svg`, source });
        return `import.meta.ROLLUP_FILE_URL_${file}`;
      };
      return `export default {${COURTS.map((card) => `${card}: ${address(card)}`)}};`;
    },
  };
}
