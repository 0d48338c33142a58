// The plugin adds every type that TypeDoc met, even in a member marked internal. A reader needs only those on a page.
import {
  Comment,
  DeclarationReflection,
  makeRecursiveVisitor,
  ParameterReflection,
  type ProjectReflection,
  type Reflection,
  ReflectionKind,
  SignatureReflection,
  TypeParameterReflection,
} from "typedoc";

/** The name of the module that holds an entry point's unexported types. */
export const NOT_IMPORTABLE = "not importable";

const ABOUT =
  "Types that the entry point's signatures name, and that it does not export. Their shapes are promised, and their " +
  'names are not. To name one, derive it from an export, as in `CarryingCapacity["load"]`.';

/** Each page lists inherited members as its own, so a parent type needs no page. */
function forgetParents(reflection: Reflection): void {
  if (reflection instanceof DeclarationReflection && reflection.kindOf(ReflectionKind.Interface)) {
    reflection.typeHierarchy = reflection.extendedTypes = reflection.extendedBy = undefined;
  }
  if (reflection instanceof DeclarationReflection || reflection instanceof SignatureReflection) {
    reflection.inheritedFrom = reflection.overwrites = undefined;
  }
}

/** The exports, the types that they name, and the types that those name in turn. */
function reachedFrom(exports: readonly Reflection[]): Set<Reflection> {
  const reached = new Set(exports);
  const visitor = makeRecursiveVisitor({
    reference: ({ reflection }) => void (reflection && reached.add(reflection)),
    reflection: ({ declaration }) => void reached.add(declaration),
  });
  const typed = [DeclarationReflection, SignatureReflection, ParameterReflection, TypeParameterReflection];
  // A set's loop also visits what is added on the way.
  for (const reflection of reached) {
    reflection.traverse((member) => void reached.add(member));
    for (const Kind of typed) if (reflection instanceof Kind) reflection.type?.visit(visitor);
    if (reflection instanceof TypeParameterReflection) reflection.default?.visit(visitor);
  }
  return reached;
}

export function tidyUnexportedTypes(project: ProjectReflection): void {
  for (const reflection of Object.values(project.reflections)) forgetParents(reflection);
  const children = (project.children ?? []).flatMap((entryPoint) => entryPoint.children ?? []);
  const isHolder = (child: Reflection): boolean => child.kindOf(ReflectionKind.Module);
  const reached = reachedFrom(children.filter((child) => !isHolder(child)));

  for (const holder of children.filter(isHolder)) {
    holder.comment = new Comment([{ kind: "text", text: ABOUT }]);
    for (const type of [...(holder.children ?? [])]) {
      if (reached.has(type)) type.comment?.modifierTags.add("@notImportable");
      else project.removeReflection(type);
    }
    if (!holder.children?.length) project.removeReflection(holder);
  }
}
