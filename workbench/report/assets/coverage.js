// The filters of the matrix and of a backend's page, and the badges' addresses. Without this the pages are still whole.
(() => {
  // As on the command line: any letter case, snake_case, or with a rank as in Conv2d.
  const fold = (name) => name.toLowerCase().replace(/[\s_-]/g, "").replace(/:+/g, ".");
  const isAny = (wanted, ...values) => !wanted || values.includes(wanted);

  function isNamed(row, typed) {
    const names = fold(row.dataset.names).split("|");
    return names.some((name) => name.includes(typed)) || names.includes(typed.replace(/(?<=.)[123]d$/, ""));
  }

  function matches(row, { op, difficulty, status, backend, verdict, dtype, data, profile }) {
    const words = (key) => (row.dataset[key] ?? "").split(" ");
    const hasStatus = ({ dataset }) => dataset.status === status && isAny(backend, dataset.backend);
    const isWanted = (facets) => [dtype, data, profile].every((wanted) => isAny(wanted, ...facets.split(":")));
    return (
      isNamed(row, fold(op)) &&
      isAny(difficulty, ...words("difficulty")) &&
      isAny(verdict, ...words("verdict")) &&
      words("cases").some(isWanted) &&
      (!status || [...row.querySelectorAll("[data-status]")].some(hasStatus))
    );
  }

  // The address holds the filter, so that a view can be linked to. Returns what is wrong with it.
  function readAddress(fields) {
    const asked = new URLSearchParams(location.search);
    return fields.flatMap((field) => {
      const value = asked.get(field.name) ?? "";
      const choices = [...(field.options ?? [])].map((option) => option.value);
      field.value = choices.find((choice) => fold(choice) === fold(value)) ?? value;
      if (!field.options || field.selectedIndex >= 0) return [];
      field.value = "";
      return `There is no ${field.name} "${value}" here, so it was left out. Choose from: ${choices.slice(1).join(", ")}.`;
    });
  }

  function setUpFilter(form) {
    const rows = [...document.querySelectorAll(form.dataset.rows)];
    const fields = [...form.querySelectorAll("[name]")];
    const { noun } = form.dataset;

    function apply(problems) {
      const wanted = Object.fromEntries(new FormData(form));
      for (const row of rows) row.hidden = !matches(row, wanted);
      for (const cell of document.querySelectorAll("#matrix [data-backend]")) {
        cell.hidden = !isAny(wanted.backend, cell.dataset.backend);
      }
      const shown = rows.filter((row) => !row.hidden).length;
      form.querySelector("output").value = shown ? `${shown} of ${rows.length} ${noun}s` : `No ${noun} matches`;
      Object.assign(form.querySelector("[role=alert]"), { textContent: problems.join(" "), hidden: !problems.length });
    }

    form.addEventListener("input", () => {
      apply([]);
      const query = new URLSearchParams(fields.filter((field) => field.value).map(({ name, value }) => [name, value]));
      history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
    });
    form.addEventListener("submit", (event) => event.preventDefault());
    form.hidden = false;
    apply(readAddress(fields));
  }

  document.querySelectorAll(".wb-filter").forEach(setUpFilter);

  const openTarget = () => document.querySelector("details:target")?.setAttribute("open", "");
  addEventListener("hashchange", openTarget);
  addEventListener("load", openTarget);

  if (location.protocol === "https:") {
    for (const site of document.querySelectorAll("[data-site]")) site.textContent = new URL("..", location.href);
  }
})();
