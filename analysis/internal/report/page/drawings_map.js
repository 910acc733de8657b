// The map of scene clusters. Lengths are in pixels.

const ROOMY_MAP = 20; // scenes; among more, a name beside its circle would be taken for a neighbour's
const MAP_LABEL = 170; // wide enough for most subjects in one line

/** @type {(a: Area, b: Area) => boolean} */
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** A scene's subject, or its datasets if it has none. @type {(scene: Scene) => string} */
const subjectOf = (scene) => scene.name.replace(/ \(.*\)$/, "");

/**
 * A crowded map has room for a scene's datasets only where its subject is not its own.
 * @type {(scene: Scene, scenes: Scene[]) => string[]}
 */
const mapLabel = (scene, scenes) => {
  const subject = subjectOf(scene), shared = scenes.some((other) => other !== scene && subjectOf(other) === subject);
  const parts = shared || scenes.length <= ROOMY_MAP ? [subject, scene.name.slice(subject.length + 1)] : [subject];
  return parts.filter(Boolean).flatMap((part) => wrapped(part, MAP_LABEL));
};

/**
 * The places for a label: below its circle, above, right, left and on it.
 * @type {(cx: number, cy: number, r: number, lines: string[]) => Area[]}
 */
const labelPlaces = (cx, cy, r, lines) => {
  const across = 3 + Math.max(...lines.map((line) => ruler.measureText(line).width)) / 2, down = 1 + (LINE_HEIGHT * lines.length) / 2;
  return [[0, r + down], [0, -r - down], [r + across, 0], [-r - across, 0], [0, 0]]
    .map(([dx, dy]) => ({ left: cx + dx - across, right: cx + dx + across, top: cy + dy - down, bottom: cy + dy + down }));
};

/**
 * Circles by size. The largest, which come first, get their names where there is room.
 * @type {(scenes: Scene[]) => Chart}
 */
const sceneMap = (scenes) => {
  const width = 1120, height = Math.min(820, 280 + 22 * scenes.length), side = 100, top = 84, core = 4;
  /** @type {(values: number[]) => (value: number) => number} */
  const stretch = (values) => {
    const least = Math.min(...values), range = Math.max(...values) - least;
    return (value) => (range ? (value - least) / range : 0.5);
  };
  const across = stretch(scenes.map((s) => s.x)), down = stretch(scenes.map((s) => s.y));
  const circles = scenes.map(({ x, y, papers }) => ({
    cx: side + (width - 2 * side) * across(x), cy: top + (height - 2 * top) * down(y),
    r: 5 + 25 * Math.sqrt(papers / (scenes[0].papers || 1)),
  }));
  const cores = circles.map(({ cx, cy }) => ({ left: cx - core, right: cx + core, top: cy - core, bottom: cy + core }));
  const svg = canvas(width, height, "Map of the research scenes"), labels = shape("g", HALO);
  /** @type {Area[]} */ const taken = [];
  /** @type {SVGElement[]} */ const discs = [];
  /** @type {SVGElement[]} */ const names = [];
  scenes.forEach((scene, i) => {
    const href = address("scene", scene.id), { cx, cy, r } = circles[i], lines = mapLabel(scene, scenes);
    const tooltip = () => shape("title", {}, `${scene.name}: ${counted(scene.papers, "paper")}`);
    const places = labelPlaces(cx, cy, r, lines), onCircle = places[places.length - 1];
    /** @type {(p: Area) => boolean} */
    const free = (p) => p.left >= 0 && p.right <= width && p.top >= 0 && p.bottom <= height && !taken.some((other) => overlap(p, other));
    const place = scenes.length > ROOMY_MAP
      ? [onCircle].find(free)
      : places.find((p) => free(p) && !cores.some((other, j) => j !== i && overlap(p, other)));
    discs.push(shape("a", place ? { href, tabindex: -1 } : { href }, tooltip(),
      shape("circle", { cx, cy, r, fill: SKY, "fill-opacity": 0.45, stroke: BLUE })));
    if (!place) return;
    taken.push(place);
    names.push(drawnLink(href, tooltip(), ...textLines((place.left + place.right) / 2, place.top + FONT_SIZE, lines)));
  });
  svg.append(...discs);
  labels.append(...names);
  clickNearest(svg, [...discs, ...names], (i, { x, y }) => {
    const name = taken[i - discs.length];
    if (name) return overlap(name, { left: x, right: x, top: y, bottom: y }) ? core : undefined; // only a circle's very middle is nearer
    const distance = Math.hypot(x - circles[i].cx, y - circles[i].cy);
    return distance <= circles[i].r ? distance : undefined;
  });
  const unnamed = scenes.length - taken.length;
  const notes = unnamed ? [`There is no room for ${unnamed} of the ${scenes.length} names; the table has all.`] : [];
  return { drawing: fill(svg, {}, [labels]), notes };
};
