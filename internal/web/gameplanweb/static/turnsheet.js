// The coach's page. Every rule is the server's: this shows one panel at a time,
// and asks for the boxes again after each button that would reload the page.
for (const form of document.querySelectorAll("#turnsheet")) {
  const changed = () => form.dispatchEvent(new Event("input", { bubbles: true }));

  let open = form.dataset.first;
  const showPanel = (name) => {
    if ([...form.querySelectorAll(".panel")].some((panel) => panel.id === name)) open = name;
    for (const panel of form.querySelectorAll(".panel")) panel.hidden = panel.id !== open;
    for (const tab of form.querySelectorAll(".panels a")) tab.ariaCurrent = tab.hash === `#${open}` ? "true" : null;
    history.replaceState(null, "", `?part=${open}`);
    form.setAttribute("action", location.href);
  };
  showPanel(new URLSearchParams(location.search).get("part"));

  // before holds the fields from before an edit that threw something away, until the next change.
  let before;
  const offerUndo = (fields) => (form.querySelector("#undo").hidden = !(before = fields));
  form.addEventListener("input", () => offerUndo(null));

  // The boxes are inert meanwhile, so that nothing typed is lost in the exchange.
  const edit = async (fields, undo) => {
    const focused = document.activeElement.id;
    form.inert = true;
    try {
      postmatch.swap(await (await postmatch.post(form.dataset.edit, fields)).text());
      postmatch.tell(form, "edit", "");
    } catch (error) {
      postmatch.tell(form, "edit", `That could not be done. ${error.message}`);
      return;
    } finally {
      form.inert = false;
    }
    const next = form.querySelector("#next").dataset;
    showPanel(next.open);
    document.getElementById(next.focus || focused)?.focus();
    form.dispatchEvent(new Event("turnsheet:edited", { bubbles: true }));
    changed();
    offerUndo(undo);
  };

  form.addEventListener("submit", (event) => {
    if (event.submitter?.name !== "edit") return;
    event.preventDefault();
    if (!event.submitter.value) return changed();
    const fields = postmatch.fields(form);
    fields.set("edit", event.submitter.value);
    edit(fields, /^(delete|load|paste)/.test(event.submitter.value) && postmatch.fields(form));
  });

  // A draft may have other rows, so the server builds its boxes. Until it has,
  // the present ones must not be saved over the draft.
  form.addEventListener("draft:restore", (event) => {
    event.preventDefault();
    edit(event.detail);
  });
  document.addEventListener("input", (event) => form.inert && event.stopPropagation(), true);

  form.addEventListener("click", (event) => {
    const tab = event.target.closest(".panels a");
    const patch = event.target.closest(".maps g");
    const wish = event.target.dataset.wish;
    if (tab) {
      event.preventDefault();
      showPanel(tab.hash.slice(1));
    } else if (patch) {
      const asked = { down: patch.closest("figure").dataset.down, "to-go": patch.dataset.toGo, "to-line": patch.dataset.toLine };
      for (const [name, value] of Object.entries(asked)) form.elements[`${open}-${name}`].value = value;
      changed();
    } else if (event.target.id === "undo") {
      edit(before);
    } else if (wish) {
      const list = form.elements.draft;
      if (!list.value.split(/[\s,]+/).includes(wish)) list.value = `${list.value} ${wish}`.trim();
      changed();
    }
  });
}
