// What every page shares. Nothing here is needed to use the site.
"use strict";
document.documentElement.classList.add("js");

const postmatch = {
  // fields returns a form's fields, without its files.
  fields(form) {
    return new URLSearchParams([...new FormData(form)].filter(([, value]) => typeof value === "string"));
  },

  // post sends fields and returns the response. At a failure it throws the server's own words.
  async post(url, body, signal) {
    const response = await fetch(url, { method: "POST", body, signal, headers: { Accept: "application/json" } });
    if (!response.ok) throw new Error((await response.json().catch(() => ({}))).error ?? response.statusText);
    return response;
  },

  // swap puts each element of some HTML in the place of the page's element with its id.
  swap(html) {
    const fragment = document.createElement("template");
    fragment.innerHTML = html;
    for (const next of [...fragment.content.children]) {
      const old = next.id && document.getElementById(next.id);
      if (!old) continue;
      // The element itself stays, so that a live region is read out.
      old.className = next.className;
      old.replaceChildren(...next.childNodes);
    }
  },

  // tell shows a banner at the top of a form, in place of the last of its kind.
  tell(form, kind, text) {
    form.querySelector(`[data-told="${kind}"]`)?.remove();
    if (!text) return null;
    const banner = Object.assign(document.createElement("p"), { className: "banner warning", role: "status", textContent: text });
    banner.dataset.told = kind;
    form.prepend(banner);
    return banner;
  },
};

// A form with data-live is posted there as it changes, and the reply is swapped in.
for (const form of document.querySelectorAll("form[data-live]")) {
  let timer, pending;
  const refresh = async () => {
    pending?.abort();
    pending = new AbortController();
    try {
      const response = await postmatch.post(form.dataset.live, postmatch.fields(form), pending.signal);
      postmatch.swap(await response.text());
      postmatch.tell(form, "live", "");
      form.dispatchEvent(new Event("live:swapped", { bubbles: true }));
    } catch (error) {
      if (error.name !== "AbortError") postmatch.tell(form, "live", `Your latest change could not be checked. ${error.message}`);
    }
  };
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, 300);
  });
}

// A second click on a form that is on its way does nothing.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 3000);
});

// A problem's line number leads to that line of the page's order text.
document.addEventListener("click", (event) => {
  const line = event.target.closest("[data-line]")?.dataset.line;
  const text = document.querySelector("textarea[data-lines]");
  if (!line || !text) return;
  const lines = text.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, before) => sum + before.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  text.scrollTop = (text.scrollHeight * (line - 4)) / lines.length;
});

for (const field of document.querySelectorAll("input[data-copy]")) field.addEventListener("focus", () => field.select());

for (const time of document.querySelectorAll("time[datetime]")) {
  const at = new Date(time.dateTime);
  time.title = time.textContent;
  time.textContent = at.toLocaleString("en-GB", {
    weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZoneName: "short",
    year: at.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
  });
}
