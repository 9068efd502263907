// The orders form is posted as it changes, and becomes what the server makes of it.
// Every rule, total and price is the server's.
"use strict";
{
  const form = document.querySelector("form[data-editor]");
  const editor = () => document.getElementById("editor");

  // morph makes an element like another, keeping the nodes that it can, and so the focus and caret.
  const morph = (old, next, typing) => {
    if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
      return;
    }
    if (old.hasAttribute("data-mine")) return;
    const { value, checked } = next;
    for (const { name } of [...old.attributes]) if (!next.hasAttribute(name) && name !== "open") old.removeAttribute(name);
    for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value && !(old === typing && name === "value")) old.setAttribute(name, value);
    if (old.localName !== "textarea") morphChildren(old, next, typing);
    if (old === typing || !old.matches("input, select, textarea")) return;
    if (old.type !== "radio" && checked !== undefined) old.checked = checked;
    if (old.value !== value) old.value = value;
  };

  const morphChildren = (old, next, typing) => {
    const spare = [...old.childNodes];
    const pairs = [...next.childNodes].map((child) => {
      const i = spare.findIndex((node) => node.nodeName === child.nodeName && node.id === child.id);
      return [i < 0 ? null : spare.splice(i, 1)[0], child];
    });
    for (const node of spare) node.remove();
    // Text may be moved freely, but an element that is moved loses the focus.
    let at = old.firstChild;
    for (const [kept, child] of pairs) {
      if (kept) morph(kept, child, typing);
      if (kept?.nodeType === Node.ELEMENT_NODE) while (at !== kept && at.nodeType !== Node.ELEMENT_NODE) at = at.nextSibling;
      if (kept && kept === at) at = at.nextSibling;
      else old.insertBefore(kept ?? child, at);
    }
  };

  let timer, pending, own, restoring;

  // refresh posts some fields. Unless a button asked for it, the box that is being typed in is left alone.
  const refresh = async (fields, pressed) => {
    clearTimeout(timer);
    pending?.abort();
    const request = (pending = new AbortController());
    editor().ariaBusy = "true";
    try {
      const reply = await postmatch.post(form.dataset.editor, fields, request.signal);
      const next = document.createElement("template");
      next.innerHTML = await reply.text();
      const focused = document.activeElement;
      morph(editor(), next.content.firstElementChild, !pressed && focused.matches("input:not([type=checkbox]), textarea") ? focused : null);
      if (!focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
      postmatch.tell(form, "live", "");
      restoring = false;
      form.dispatchEvent(new Event("editor:shown"));
      form.dispatchEvent((own = new Event("input"))); // so that the draft is saved
    } catch (error) {
      if (error.name === "AbortError") return;
      editor().ariaBusy = null;
      postmatch.tell(form, "live", `Your latest change could not be checked. ${error.message}`);
    }
  };

  form?.addEventListener("input", (event) => {
    // Turning to another match changes no order, and a draft that is on its way back must not be saved over.
    if (event.target.name === "shown" || (restoring && event.target === form)) return event.stopImmediatePropagation();
    if (event === own) return;
    form.querySelector("[data-stands]")?.removeAttribute("data-stands"); // so that the change is a draft at once
    pending?.abort();
    clearTimeout(timer);
    editor().ariaBusy = "true";
    timer = setTimeout(() => refresh(postmatch.fields(form)), 250);
  }, true);

  form?.addEventListener("submit", (event) => {
    const action = event.submitter?.value ?? "check";
    if (action === "send") return;
    event.preventDefault();
    const fields = postmatch.fields(form);
    fields.set("action", action);
    refresh(fields, true);
  });

  form?.addEventListener("draft:restore", (event) => {
    event.preventDefault();
    restoring = true;
    refresh(event.detail, true).then(() => {
      for (const tab of form.querySelectorAll("[name=shown]")) tab.checked = tab.defaultChecked;
    });
  });

  // A problem leads to its side, even if another is on show.
  form?.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#side-']");
    if (link) form.querySelector(`${link.hash}-tab input`).checked = true;
  });

  // A reload then asks for the page, and does not send the same orders over the draft.
  if (form) history.replaceState(null, "", location.href);
}
