const kebabCase = (name) => name.replace(/[A-Z]/g, "-$&").toLowerCase();

/** One of the core's values, in the plain words that an attribute takes. */
function toText(value) {
  if (typeof value !== "object") return String(value);
  if (!Array.isArray(value))
    return Object.entries(value)
      .map((pair) => pair.join(" "))
      .join(", ");
  const bonusText = ({ skill, value, type = "untyped", label = "" }) =>
    `${skill} ${value < 0 ? "" : "+"}${value} ${type} ${label}`.trim();
  return value.map((item) => (typeof item === "string" ? item : bonusText(item))).join(", ");
}

/** A scene's own fields, which its events do not carry. */
const SCENE_FIELDS = {
  "group-check": ["members", "atLeast", "sharedDie"],
  "sneak-past": ["sneakers", "observers"],
  "tumble-path": ["foes"],
  "extended-check": ["timeAllowed", "rounds", "distanceFeet", "distanceMiles", "upward"],
};

/** A bare distance is in metres when a metric reader types it, but in feet as an attribute. */
const withMetres = (name, text) =>
  text.replace(name === "distanceFeet" ? /^\s*[\d.,]+(?=\s*$)/ : / at \d+([.,]\d+)?(?=\s*(;|,(?!\d)|$))/g, "$& m");

/** Follows what the reader does to a demo, from before the builder is fetched. */
export function watchDemo(demo) {
  const widget = demo.querySelector(demo.dataset.tag);
  let detail;
  /** By name: what the field holds, and the same as an attribute. */
  const sceneFields = new Map();
  const noteSceneFields = () => {
    for (const name of SCENE_FIELDS[widget.localName] ?? []) {
      const held = widget[name]?.toString();
      if (held === (sceneFields.get(name)?.held ?? widget.getAttribute(kebabCase(name)) ?? undefined)) continue;
      const isMetric = widget.getAttribute("units") === "metric";
      sceneFields.set(name, { held, text: held && isMetric ? withMetres(name, held) : held });
    }
  };
  for (const type of ["skill-change", "skill-roll"]) {
    widget?.addEventListener(type, (event) => {
      if (event.target !== widget || !event.detail?.inputs) return;
      detail = event.detail;
      noteSceneFields();
    });
  }
  return {
    widget,
    /** The attributes that would set a new widget up as this one is now. `taskOf` finds a task by its id. */
    attributes(taskOf) {
      const attributes = Object.fromEntries([...widget.attributes].map(({ name, value }) => [name, value]));
      const task = detail && taskOf(detail.task);
      if (!task) return attributes;
      const values = { ...detail.actor, ...detail.inputs };
      for (const name of Object.keys(attributes)) {
        const property = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
        if (widget[property] === undefined) delete attributes[name];
      }
      for (const [name, value] of Object.entries(values)) {
        if (value === task.inputs[name]?.default) delete attributes[kebabCase(name)];
        else attributes[kebabCase(name)] = toText(value);
      }
      for (const [name, { text }] of sceneFields) {
        if (text) attributes[kebabCase(name)] = text;
        else delete attributes[kebabCase(name)];
      }
      if (widget.task) attributes.task = task.id;
      return attributes;
    },
  };
}
