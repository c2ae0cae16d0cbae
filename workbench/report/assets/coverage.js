// The matrix's filter, and the badges' addresses. Without this script the pages are whole, but cannot be filtered.
(() => {
  // As on the command line: any letter case, snake_case, or with a rank as in Conv2d.
  const fold = (name) => name.toLowerCase().replace(/[\s_-]/g, "").replace(/:+/g, ".");

  function isNamed(row, typed) {
    const names = fold(row.dataset.names).split("|");
    return names.some((name) => name.includes(typed)) || names.includes(typed.replace(/(?<=.)[123]d$/, ""));
  }

  function hasStatus(row, status, backend) {
    const cells = [...row.querySelectorAll("[data-status]")];
    return (backend < 0 ? cells : [cells[backend]]).some((cell) => cell.dataset.status === status);
  }

  function setUpFilter(form) {
    const rows = [...document.querySelectorAll("#matrix tbody tr")];
    const { op, difficulty, status, backend } = form.elements;
    const fields = [op, difficulty, status, backend];

    function apply() {
      for (const row of rows) {
        row.hidden = !(
          isNamed(row, fold(op.value)) &&
          (!difficulty.value || row.dataset.difficulty.split(" ").includes(difficulty.value)) &&
          (!status.value || hasStatus(row, status.value, backend.selectedIndex - 1))
        );
      }
      backend.disabled = !status.value;
      const shown = rows.filter((row) => !row.hidden).length;
      form.querySelector("output").value = shown ? `${shown} of ${rows.length} ops` : "No op matches";
    }

    // The address holds the filter, so that a view can be linked to.
    const asked = new URLSearchParams(location.search);
    for (const field of fields) {
      field.value = asked.get(field.name) ?? "";
      if (field.selectedIndex < 0) field.value = "";
    }
    form.addEventListener("input", () => {
      apply();
      const query = new URLSearchParams(fields.filter((field) => field.value).map(({ name, value }) => [name, value]));
      history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
    });
    form.addEventListener("submit", (event) => event.preventDefault());
    form.hidden = false;
    apply();
  }

  document.querySelectorAll(".wb-filter").forEach(setUpFilter);

  if (location.protocol === "https:") {
    for (const site of document.querySelectorAll("[data-site]")) site.textContent = new URL("..", location.href);
  }
})();
