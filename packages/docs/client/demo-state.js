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

/** Follows what the reader does to a demo, from before the builder is fetched. */
export function watchDemo(demo) {
  const widget = demo.querySelector(demo.dataset.tag);
  let detail;
  for (const type of ["skill-change", "skill-roll"]) {
    widget?.addEventListener(type, (event) => {
      if (event.target === widget && event.detail?.inputs) detail = event.detail;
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
      if (widget.task) attributes.task = task.id;
      return attributes;
    },
  };
}
