// custom-elements.json, which editors and the docs site read.
import { toKebabCase } from "@skillwright/core/internal";
import { CSS_PROPERTIES, eventsOf, partsOf, propertiesOf, summaryOf } from "./surface.js";
import { TAGS } from "./tags.js";

function manifestModule(tag) {
  const named = (table) => Object.entries(table).map(([name, description]) => ({ name, description }));
  const properties = propertiesOf(tag).map(({ name, type, description }) => ({
    name,
    type: { text: type },
    description,
  }));
  const path = `dist/modules/generated/tags/${tag.tag}.js`;
  const declaration = { name: tag.className, module: path };
  return {
    kind: "javascript-module",
    path,
    declarations: [
      {
        kind: "class",
        customElement: true,
        name: tag.className,
        tagName: tag.tag,
        description: summaryOf(tag),
        ...(tag.surface && { demos: [{ description: tag.surface.example, url: "" }] }),
        attributes: properties.map((property) => ({
          ...property,
          name: toKebabCase(property.name),
          fieldName: property.name,
        })),
        members: properties.map((property) => ({ kind: "field", ...property })),
        events: named(eventsOf(tag)).map((event) => ({ ...event, type: { text: "CustomEvent" } })),
        slots: [{ name: "", description: "Fallback content, shown until the widget can draw itself." }],
        cssParts: named(partsOf(tag)),
        cssProperties: named(CSS_PROPERTIES),
      },
    ],
    exports: [
      { kind: "js", name: tag.className, declaration },
      { kind: "custom-element-definition", name: tag.tag, declaration },
    ],
  };
}

export const manifest = () => ({ schemaVersion: "2.1.0", modules: TAGS.map(manifestModule) });
