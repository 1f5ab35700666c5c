// Evaluated in a page: lists the text and the controls that a player could not read or reach.
() => {
  const SMALLEST = 14;
  const COACH = 16;
  const SLACK = 1.5;
  const CONTROLS = "button, a[href], input, select, textarea, summary";
  const CARD = "svg[viewBox='0 0 100 140']";

  const root = document.documentElement;
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const zoom = parseFloat(getComputedStyle(root).fontSize) / 16;
  const faults = new Set();

  const styles = new Map();
  const style = (node) => styles.get(node) ?? styles.set(node, getComputedStyle(node)).get(node);
  const lineage = (node) =>
    node === root ? [] : [node, ...(node === scope ? [] : lineage(node.parentElement))];
  const shown = (node) =>
    node.checkVisibility({ visibilityProperty: true }) &&
    !lineage(node).some((box) => style(box).clipPath === "inset(50%)");
  // What floats passes over the page by design, so only things in one layer can collide.
  const layer = (node) => lineage(node).find((box) => /fixed|sticky/.test(style(box).position));
  const quote = (text) => `"${text.trim().replace(/\s+/g, " ").slice(0, 40)}"`;
  const wider = (a, b) => a.left < b.left - SLACK || a.right > b.right + SLACK;
  const taller = (a, b) => a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const solid = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const hit = (box) =>
    document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);

  scrollTo(0, 0);
  const page = { left: 0, right: root.clientWidth, top: 0, bottom: Infinity };
  if (root.scrollWidth > root.clientWidth) faults.add("The page scrolls sideways");

  /** The part of `line` on show, after reporting any that scrolling down could not reveal. */
  function visiblePart(line, element, name) {
    let reach = line;
    for (const box of lineage(element)) {
      const { overflowX, overflowY, textOverflow, display } = style(box);
      if (display === "inline" || display === "contents") continue;
      const edge = box.getBoundingClientRect();
      // A person's name can be any length, so it alone may end in an ellipsis.
      if (textOverflow === "ellipsis" && element.closest("bdi")) reach = common(reach, edge);
      if (overflowX !== "visible" && wider(reach, edge)) faults.add(`Clipped: ${name}`);
      if (/auto|scroll/.test(overflowY)) reach = edge;
      else if (overflowY !== "visible" && taller(reach, edge)) faults.add(`Clipped: ${name}`);
      if (box.matches("button, a, td, th") && (wider(reach, edge) || taller(reach, edge)))
        faults.add(`Spills out of its box: ${name}`);
      if (overflowY !== "visible") line = common(line, edge);
    }
    if (wider(reach, page) || taller(reach, page)) faults.add(`Off the screen: ${name}`);
    return line;
  }

  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const element = text.parentElement;
    if (!text.data.trim() || !shown(element) || element.closest("option, textarea")) continue;
    const name = quote(text.data);
    const scale = element.getScreenCTM?.() ?? { a: 1, b: 0 };
    const size = parseFloat(style(element).fontSize) * Math.hypot(scale.a, scale.b);
    // A card is as large as the screen allows, whatever the text size, and lies over its neighbours.
    const card = element.closest(CARD);
    const coach = element.closest(".coach") && !element.closest(`dialog, ${CONTROLS}`);
    const least = card ? SMALLEST : (coach ? COACH : SMALLEST) * zoom;
    if (size < least - 0.1) faults.add(`Small, ${size.toFixed(1)} px for ${least}: ${name}`);
    if (card) continue;

    const range = document.createRange();
    range.selectNodeContents(text);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const air = (bottom - top - size * 0.8) / 2;
      const inked = { left, right, top: top + air, bottom: bottom - air };
      const box = solid(inked) && visiblePart(inked, element, name);
      if (box && solid(box)) lines.push({ box, name, text, element, layer: layer(element) });
    }
  }

  lines.forEach((one, index) => {
    for (const other of lines.slice(index + 1)) {
      if (one.text !== other.text && one.layer === other.layer && solid(common(one.box, other.box)))
        faults.add(`Overlap: ${one.name} and ${other.name}`);
    }
    const card = hit(one.box)?.closest(CARD);
    if (card && layer(card) === one.layer && style(one.element).pointerEvents !== "none")
      faults.add(`Under a card: ${one.name}`);
  });

  const scrolled = [...scope.querySelectorAll("*")].filter((box) => box.scrollTop);
  const offsets = scrolled.map((box) => box.scrollTop);
  for (const control of scope.querySelectorAll(CONTROLS)) {
    if (!shown(control) || control.closest("[inert]")) continue;
    const name = quote(control.ariaLabel || control.textContent || control.type);
    const target = control.closest("label") ?? control;
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const [box] = control.getClientRects();
    if (wider(box, page)) faults.add(`Off the screen: ${name}`);
    else if (!target.contains(hit(box))) faults.add(`Out of reach: ${name}`);
  }
  for (const box of scope.querySelectorAll("*")) if (box.scrollTop) box.scrollTop = 0;
  scrolled.forEach((box, index) => (box.scrollTop = offsets[index]));
  scrollTo(0, 0);
  return [...faults];
}
