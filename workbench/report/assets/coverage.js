// The filters, the sign on a table that scrolls, and the badges' addresses. Without this the pages are still whole.
(() => {
  // As on the command line: any letter case, snake_case, or with a rank as in Conv2d.
  const fold = (name) => name.toLowerCase().replace(/[\s_-]/g, "").replace(/:+/g, ".");
  const isAny = (wanted, ...values) => !wanted || values.includes(wanted);
  const all = (parent, selector) => [...parent.querySelectorAll(selector)];

  function isNamed(row, typed) {
    const names = fold(row.dataset.names).split("|");
    return names.some((name) => name.includes(typed)) || names.includes(typed.replace(/(?<=.)[123]d$/, ""));
  }

  // Commas separate names. So do spaces, unless the words make one name, as in "batch norm".
  function namesIn(text, rows) {
    const isOneName = (part) => rows.some((row) => isNamed(row, fold(part)));
    return text.split(",").flatMap((part) => (isOneName(part) ? part : part.split(" "))).map(fold).filter(Boolean);
  }

  function matches(row, names, { op, backend, status, dtype, data, profile, ...others }) {
    const isWanted = (facets) => [dtype, data, profile].every((wanted) => isAny(wanted, ...facets.split(":")));
    return (
      (!names.length || names.some((name) => isNamed(row, name))) &&
      Object.entries(others).every(([key, wanted]) => isAny(wanted, ...(row.dataset[key] ?? "").split("|"))) &&
      (row.dataset.cases ?? "").split(" ").some(isWanted) &&
      isAny(status, ...all(row, "td:not([hidden]) [data-status]").map((tile) => tile.dataset.status))
    );
  }

  // The address holds the filter, so that a view can be linked to. Returns what is wrong with it.
  function readAddress(form) {
    return [...new URLSearchParams(location.search)].flatMap(([name, value]) => {
      const fields = all(form, "[name]").filter((field) => field.name === name);
      const choices = fields.flatMap((field) => (field.type === "checkbox" ? field : [...(field.options ?? [])]));
      const chosen = choices.find((choice) => fold(choice.value) === fold(value));
      if (chosen) chosen[chosen.type === "checkbox" ? "checked" : "selected"] = true;
      else if (!choices.length) fields.forEach((field) => (field.value = value));
      else {
        const known = choices.map((choice) => choice.value).filter(Boolean).join(", ");
        return `There is no ${name} "${value}" here, so it was left out. Choose from: ${known}.`;
      }
      return [];
    });
  }

  function showBackends(table, chosen) {
    for (const cell of all(table, "[data-backend]")) cell.hidden = chosen.length && !chosen.includes(cell.dataset.backend);
    table.classList.toggle("wb-many", all(table, "thead [data-backend]:not([hidden])").length > 3);
  }

  // Under each backend's name, how many of the models that are shown it runs.
  function countModels(table, rows) {
    for (const head of all(table, "thead [data-backend]")) {
      const statuses = rows.map((row) => row.cells[head.cellIndex].firstElementChild.dataset.status);
      const [runs, adapts] = ["runs", "adapts"].map((word) => statuses.filter((status) => status === word).length);
      const tally = head.querySelector(".wb-tally") ?? head.appendChild(document.createElement("span"));
      Object.assign(tally, { className: "wb-tally", textContent: `${runs}/${rows.length}${adapts ? ` +${adapts}↻` : ""}` });
    }
  }

  function setUpFilter(form) {
    const rows = all(document, form.dataset.rows);
    const table = rows[0]?.closest(".wb-matrix");
    const { noun } = form.dataset;

    function apply(problems) {
      const entries = new FormData(form);
      const [wanted, names] = [Object.fromEntries(entries), namesIn(entries.get("op"), rows)];
      if (table) showBackends(table, entries.getAll("backend"));
      for (const row of rows) row.hidden = !matches(row, names, wanted);
      const shown = rows.filter((row) => !row.hidden);
      if (table?.id === "models") countModels(table, shown);
      form.querySelector("output").value = shown.length ? `${shown.length} of ${rows.length} ${noun}s` : `No ${noun} matches`;
      Object.assign(form.querySelector("[role=alert]"), { textContent: problems.join(" "), hidden: !problems.length });
    }

    form.addEventListener("input", () => {
      apply([]);
      const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
      history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
    });
    form.addEventListener("submit", (event) => event.preventDefault());
    form.hidden = false;
    apply(readAddress(form));
  }

  // A phone shows no scroll bar.
  function markIfWide(frame) {
    const sign = Object.assign(document.createElement("div"), { className: "wb-wide", textContent: "Scrolls sideways →" });
    const observer = new ResizeObserver(() => (sign.hidden = frame.scrollWidth <= frame.clientWidth + 1));
    frame.before(sign);
    for (const each of [frame, frame.querySelector("table")]) observer.observe(each);
  }

  addEventListener("load", () => all(document, ".wb-scroll, .wb-frame, .md-typeset__scrollwrap").forEach(markIfWide));
  document.querySelectorAll(".wb-filter").forEach(setUpFilter);

  const openTarget = () => document.querySelector("details:target")?.setAttribute("open", "");
  addEventListener("hashchange", openTarget);
  addEventListener("load", openTarget);

  if (location.protocol === "https:") {
    for (const site of document.querySelectorAll("[data-site]")) site.textContent = new URL("..", location.href);
  }
})();
