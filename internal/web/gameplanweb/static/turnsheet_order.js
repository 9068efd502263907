// A situation is moved by its grip: by mouse, by touch, or with the arrow keys.
// The form's fields follow the rows, so that is all the server needs.
for (const form of document.querySelectorAll("#turnsheet")) {
  const changed = () => form.dispatchEvent(new Event("input", { bubbles: true }));
  // It is the neighbour that moves, so the row keeps the focus and the pointer.
  const rise = (row) => row.previousElementSibling && row.after(row.previousElementSibling);
  const sink = (row) => row.nextElementSibling && row.before(row.nextElementSibling);
  const middle = (row) => row.getBoundingClientRect().top + row.offsetHeight / 2;

  form.addEventListener("keydown", (event) => {
    const move = { ArrowUp: rise, ArrowDown: sink }[event.key];
    if (!move || !event.target.matches(".grip")) return;
    event.preventDefault();
    move(event.target.closest(".situation"));
    event.target.scrollIntoView({ block: "nearest" });
    changed();
  });

  form.addEventListener("pointerdown", (event) => {
    const grip = event.target.closest(".grip");
    if (!grip || event.button !== 0) return;
    const row = grip.closest(".situation");
    const drag = new AbortController();
    grip.setPointerCapture(event.pointerId);
    row.classList.add("dragged");
    grip.addEventListener("pointermove", ({ clientY }) => {
      while (row.previousElementSibling && clientY < middle(row.previousElementSibling)) rise(row);
      while (row.nextElementSibling && clientY > middle(row.nextElementSibling)) sink(row);
      row.scrollIntoView({ block: "nearest" });
    }, { signal: drag.signal });
    grip.addEventListener("lostpointercapture", () => {
      drag.abort();
      row.classList.remove("dragged");
      changed();
    }, { signal: drag.signal });
  });
}
