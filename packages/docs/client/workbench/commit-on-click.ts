const CONTROL = "a[href], button, input, label, select, summary";
/** The other controls act as they are pressed, and need the focus then. */
const ACTS_ON_CLICK = "a, button, label, summary, [type=checkbox], [type=radio]";

function clickedControl(event: Event): HTMLElement | undefined {
  const control = event
    .composedPath()
    .find((each): each is HTMLElement => each instanceof HTMLElement && each.matches(CONTROL));
  return control?.matches(ACTS_ON_CLICK) ? control : undefined;
}

/**
 * A field commits as it loses the focus, which is when something else is pressed. The page is then drawn again, and a
 * button that has moved by its release gets no click. So these fields keep the focus through the press, and commit
 * just before the click is heard.
 */
export function commitFieldsOnClick(fields: string): void {
  function whileInField(type: string, act: (event: Event, field: HTMLElement, control: HTMLElement) => void): void {
    const listener = (event: Event): void => {
      const [field, control] = [document.querySelector<HTMLElement>(`:is(${fields}):focus`), clickedControl(event)];
      if (field && control && field !== control) act(event, field, control);
    };
    addEventListener(type, listener, { capture: true });
  }
  whileInField("mousedown", (event) => event.preventDefault());
  whileInField("click", (_event, field, control) => {
    field.blur();
    control.focus({ preventScroll: true });
  });
}
