// Draws the board that a shared link carries. drawing/link_board.py writes it, and says how.
// What a link holds becomes only numbers, text nodes and the data of paths.
window.boardOfLink = async (query) => {
  const CELL = 40;
  const [EAST, SOUTH, FIXED] = [1, 2, 4];
  const packed = /&board=([\w-]+)/.exec(query)?.[1];
  const id = query.split("/")[0];
  if (!packed || !Object.hasOwn(language.words.genres, id)) return;
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (sign) => sign.charCodeAt());
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  const drawing = await new Response(inflated).text();
  const [rows, cols, [before, after, below], shift, glyphs, clues, cells, tied] = JSON.parse(drawing);
  if (![rows, cols].every((side) => Number.isInteger(side) && side > 0 && side <= 100)) return;

  function shape(tag, attributes, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }

  function part([kind, ...values]) {
    if (kind === "t") return shape("text", { x: +values[0], y: +values[1], "font-size": +values[2] }, String(values[3]));
    if (kind === "c") return shape("circle", { class: "disc", cx: 20, cy: 20, r: +values[0] });
    return shape("path", { class: values[1] ? "outline" : "solid", d: values[0], "stroke-width": +values[1] });
  }

  const flags = Array.from({ length: rows * cols }, (_, cell) => Number(cells[cell]));
  const having = (flag) => [...flags.keys()].filter((cell) => flags[cell] & flag);
  const at = (cell, right, down) => `M${((cell % cols) + right) * CELL} ${(Math.floor(cell / cols) + down) * CELL}`;
  const sides = (east, south) => east.map((cell) => `${at(cell, 1, 0)}v${CELL}`).join("") + south.map((cell) => `${at(cell, 0, 1)}h${CELL}`).join("");
  const placed = clues.slice(0, (rows + 1) * (cols + 1)).flatMap((glyph, place) => {
    const [row, col] = [Math.floor(place / (cols + 1)), place % (cols + 1)].map((line) => (line - 1 + +shift) * CELL);
    return glyph ? shape("g", { transform: `translate(${col} ${row})` }, ...glyphs[glyph - 1].slice(0, 4).map(part)) : [];
  });
  const picture = shape(
    "svg",
    { viewBox: `0 0 ${cols * CELL} ${rows * CELL}`, role: "img" },
    shape("rect", { width: "100%", height: "100%" }),
    shape("path", { class: "lines", d: sides([...flags.keys()], [...flags.keys()]) }),
    shape("path", { class: "walls", d: sides(having(EAST), having(SOUTH)) }),
    ...placed,
  );
  const layout = { rows, cols, ...Object.fromEntries(Object.entries({ before, after, below }).map(([side, room]) => [side, Math.min(Math.abs(room), 2)])) };
  return { ...language.words.genres[id], key: "", query, drawing, picture, layout, caption: `${cols}×${rows}`, fixed: having(FIXED), tied };
};
