"""One built site, read as files and in a browser."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import threading
from functools import cache
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit
from xml.etree import ElementTree

import pytest
import yaml

from workbench.book import site as site_module
from workbench.book.server import Server
from workbench.book.site import FOLDER
from workbench.files import BUILTIN_ROOT, files_in, write_files
from workbench.project.history import signature
from workbench.project.project import load_project, parse_project
from workbench.report.pages import render
from workbench.results.columns import Column, column
from workbench.results.record import Results

MARKUP = "<img src=x onerror=alert(1)> *starred* [link](x) {{ 7 * 7 }} <!-- body -->"
SUB_PATH = "repo"
PATIENCE = 180_000  # milliseconds, for a busy machine

PROJECT = {
    "ops.yaml": f"""
format: 1
backends:
  onnxruntime:
    tolerance: {{float16: {{atol: 0.5}}}}
    waive: {{cases: "Abs-*/odd/*", reason: "{MARKUP}"}}
  hand: {{table: claims.md}}
ops:
  Trilu:
    aliases: ["{MARKUP}"]
    requests: ["javascript:alert(1)", "{MARKUP}"]
    note: "`<quoted>` {MARKUP}\\n~~~\\nfenced\\n~~~"
  my.domain.Swish_: {{signature: {{inputs: {{x: float32}}, outputs: {{y: float32}}}}}}
""",
    "ops/neg.py": (
        "from workbench.kit import kernel\n@kernel('Neg')\ndef neg(x):\n"
        f"    if x.dtype == 'int64':\n        raise ValueError({MARKUP!r})\n    return x\n"
    ),
    "claims.md": "| Op | Import |\n|--|--|\n| Trilu | yes |\n| Abs | no |\n",
    "results/onnxruntime.yaml": f"""
format: 1
backend: onnxruntime
version: "{MARKUP}"
ops:
  Abs-13:
    samples: [plain odd / float32 / runtime]
    outcome: {{pass: float32}}
    except: {{wrong: [odd / float32 / runtime]}}
  Exp-13:
    samples: [plain nothing / float32 float64 / runtime]
    outcome: {{pass: float32 float64}}
    except: {{crash: [nothing / float32 / runtime], wrong: [plain / float64 / runtime]}}
    edges: {{empty: nothing}}
  Sin-22:
    samples: [{" ".join(f"s{number}" for number in range(1200))} / float32 / runtime]
    outcome: {{pass: float32}}
  cases.bugs-1:
    samples: [one / float32 / runtime]
    outcome: {{pass: float32}}
  Trilu-14:
    samples: [upper lower-shifted empty / float32 int64 float16 / runtime]
    outcome: {{pass: float32 int64, unsupported: float16}}
    except: {{wrong: [lower-shifted / int64 / runtime, empty / float32 / runtime]}}
    disputed: empty
  pattern.qdq-conv-17:
    samples: [plain other more / float32 / const]
    outcome: {{untestable: float32}}
    except: {{pass: [plain / float32 / const]}}
  Cos-22:
    samples: [{" ".join(f"s{number}" for number in range(140))} / float32 / runtime]
    outcome: {{pass: float32}}
    except: {{error: [{" ".join(f"s{number}" for number in range(30))} / float32 / runtime]}}
  model.bert-17:
    samples: [plain / float32 / symbolic]
    outcome: {{pass: float32}}
  model.llama-cache-17:
    samples: [plain / float32 / symbolic]
    outcome: {{unsupported: float32}}
    blockers: {{plain: [{{verdict: unsupported, scope: node, ops: [Trilu]}}]}}
  model.bloom-17:
    samples: [plain / float32 / symbolic]
    outcome: {{error: float32}}
    blockers: {{plain: [{{verdict: error, scope: open sizes}}]}}
  feature.external-data-1:
    samples: [one / float32 / runtime]
    outcome: {{error: float32}}
""",
    "results/adapted/onnxruntime.yaml": "model.llama-cache: {runs: true, fixed: [batch]}\n",
    "docs/contributor-book/house rulés.md": "# House rules\n\nA quokka: ![a dot](img/dot.svg)".encode("utf-8-sig"),
    "docs/contributor-book/README.md": "# About these pages\n",
    "docs/contributor-book/img/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "docs/contributor-book/ci.md": (BUILTIN_ROOT / FOLDER / "ci.md").read_text("utf-8") + "\nOur CI is nightly.\n",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The project's folder after `coverage` and `book build`, its files between the two, and what the build printed."""
    root, scratch = tmp_path_factory.mktemp("my projé"), tmp_path_factory.mktemp(".scratch")
    write_files({root / name: content for name, content in PROJECT.items()})
    env = {"PYTHONPATH": str(BUILTIN_ROOT), "PYTHONUTF8": "1", "WORKBENCH_CACHE": str(tmp_path_factory.mktemp("cache"))}

    def run(arguments, **more):
        command = [sys.executable, "-m", "workbench", *arguments.split()]
        done = subprocess.run(
            command, cwd=root / "docs", env={**os.environ, **env, **more}, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr
        return done.stderr

    run("coverage Neg --backend local --jobs 1")
    before = {name for name, _ in files_in(root)}
    env["WORKBENCH_CACHE"] = str(tmp_path_factory.mktemp("empty-cache"))
    return root, scratch, run("book build", TMPDIR=str(scratch)), before, run


@pytest.fixture(scope="module")
def site(built):
    return {name: path.read_bytes() for name, path in files_in(built[0] / "site")}


@pytest.fixture(scope="module")
def address(site):
    """Below a path, as on GitHub Pages."""
    with Server(0) as server:
        server.files = {f"{SUB_PATH}/{name}": content for name, content in site.items()}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"{server.url}{SUB_PATH}/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def page(browser, address):
    """A tab that fails its test on an error in the console, or on a request for anything outside the site."""
    context, problems = browser.new_context(base_url=address), []
    context.set_default_timeout(PATIENCE)
    context.on("console", lambda message: message.type == "error" and problems.append(message.text))
    context.on("weberror", lambda error: problems.append(error.error))
    context.route(lambda url: not url.startswith(address), lambda r: (problems.append(r.request.url), r.abort()))
    yield context.new_page()
    context.close()
    assert problems == []


class Links:
    """An HTML parser would take half a minute over the site."""

    def __init__(self, html):
        found = set(re.findall(r'<(\w+)[^<>]*? (?:href|src)="([^"]*)"', text := html.decode()))
        self.ids = {"", *map(unescape, re.findall(r' id="([^"]*)"', text))}
        self.links = {unescape(target) for tag, target in found if tag == "a"}
        self.loads = {unescape(target) for tag, target in found if tag != "a"}


@cache
def resolved(folder, target):
    return urlsplit(urljoin(f"http://book/{SUB_PATH}/{folder}", target))


def test_a_build_leaves_nothing_but_the_site(built):
    root, scratch, _, before, _ = built
    found = {path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file()}
    assert {name for name in found if not name.startswith("site/")} == before
    assert list(scratch.iterdir()) == []


def test_no_link_is_broken_and_nothing_loads_from_outside(site, built):
    pages = {name: Links(content) for name, content in site.items() if name.endswith(".html")}
    del pages["404.html"]  # it finds the site's root by script
    broken = set()
    for name, parsed in pages.items():
        for target in parsed.loads | {link for link in parsed.links if not link.startswith(("https://", "http://"))}:
            url = resolved(name if target[:1] in "#?" else name[: name.rfind("/") + 1], target)
            path = unquote(url.path + "index.html" * url.path.endswith("/")).removeprefix(f"/{SUB_PATH}/")
            if url.netloc != "book" or path not in site or (path in pages and url.fragment not in pages[path].ids):
                broken.add(f"{name}: {target}")
    assert len(pages) > 235
    assert not broken, "\n".join(sorted(broken))
    assert built[2].endswith("Building the book...\n")


def test_search_indexes_the_ops_but_not_their_cases(site):
    items = [item for item in json.loads(site["search.json"])["items"] if item["location"].startswith("coverage/")]
    (trilu,) = [item["text"] for item in items if item["location"].startswith("coverage/ops/Trilu.html")]
    assert "tril" in trilu
    assert "starred" in trilu
    assert "lower-shifted" not in trilu


def test_a_badge_counts_supported_ops_and_tells_claims_apart(site, project):
    titles = [ElementTree.fromstring(site[f"coverage/badges/{name}.svg"])[0].text for name in ("onnxruntime", "hand")]
    total = len(project.aimed_ops) + 1
    assert titles == [
        f"onnxruntime: 2/{total} ONNX ops, 1 faulty, 1 faulty at the edge",
        f"hand: 1/{total} ONNX ops claimed",
    ]
    assert "coverage/badges/tract.svg" not in site


def test_the_command_reference_has_every_command_with_its_options(site):
    from workbench.cli import app

    names = {command.name for command in app.registered_commands if not command.hidden}
    assert {*names, "book-open", "book-build"} <= Links(site["commands.html"]).ids
    assert b"<code>--suite &lt;generated|official|all&gt;</code>" in site["commands.html"]


def test_a_projects_pages_join_or_replace_the_built_in_ones(page):
    page.goto("")
    assert page.inner_text("h1").startswith("ONNX workbench")
    assert "About these pages" not in page.content()
    page.get_by_role("link", name="House rules").click()
    page.wait_for_function("document.querySelector('img[alt=\"a dot\"]')?.naturalWidth === 9")
    page.goto("ci.html")
    assert "Our CI is nightly." in page.inner_text("article")


def test_the_matrix_is_filtered_by_name_difficulty_and_status(page):
    def shown():
        return page.locator("#matrix tbody tr:not([hidden]) th a").all_inner_texts()

    page.goto("coverage/matrix.html")
    everything = shown()
    for typed, ops in [("Batch_Norm", ["BatchNormalization"]), ("permute", ["Transpose"]), ("conv2d", ["Conv"])]:
        page.get_by_label("Names or aliases").fill(typed)
        assert shown() == ops
    for typed, ops in [("trilu, top_k", ["TopK", "Trilu"]), ("trilu topk", ["TopK", "Trilu"]), ("top k", ["TopK"])]:
        page.get_by_label("Names or aliases").fill(typed)
        assert shown() == ops
    page.get_by_label("Names or aliases").fill("nosuchop")
    assert page.inner_text("output") == "No op matches"
    page.get_by_label("Names or aliases").fill("")
    assert shown() == everything

    page.select_option("[name=difficulty]", "hard")
    assert {"GRU", "Abs"} & set(shown()) == {"GRU"}
    page.select_option("[name=difficulty]", "top requested")
    assert shown() == ["Expand", "Slice", "Tile"]
    page.select_option("[name=difficulty]", "")
    page.select_option("[name=status]", "supported")
    page.check("[name=backend][value=onnxruntime]")
    assert shown() == ["Abs", "Sin"]
    page.check("[name=backend][value=hand]")
    page.reload()
    assert shown() == ["Abs", "Sin", "Trilu"]
    assert page.locator("#matrix thead [data-backend]:visible").count() == 2
    page.uncheck("[name=backend][value=onnxruntime]")
    page.reload()
    assert shown() == ["Trilu"]
    assert not page.get_by_role("link", name="Abs", exact=True).is_visible()


def test_the_matrix_says_what_it_cannot_filter_by(page):
    page.goto("coverage/matrix.html?backend=trakt&status=faulty")
    assert re.search(r'no backend "trakt".* tract\b', page.get_by_role("alert").inner_text())
    page.goto("coverage/matrix.html?backend=Tract")
    assert not page.get_by_role("alert").is_visible()
    assert page.locator("#matrix thead [data-backend]:visible a").all_inner_texts() == ["tract"]


@pytest.mark.parametrize("width", [390, 1280])
def test_every_count_in_the_matrix_is_whole(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.goto("coverage/matrix.html")
    assert page.locator("#matrix small", has_text="1200/1200").is_visible()
    assert page.evaluate("[...document.querySelectorAll('.wb-tile')].every(t => t.scrollWidth <= t.clientWidth)")


def test_the_overview_leads_to_a_failing_sample_and_its_command(page, workbench):
    page.goto("coverage/")
    assert "missing" in page.locator("tr", has_text="external-data").text_content()
    assert page.locator("tr", has_text="bugs").locator(".wb-supported").count() == 1
    assert "shipped" in page.locator(".wb-totals tr", has_text="tract").last.inner_text()
    page.click(".wb-totals a[href$='backend=onnxruntime&status=faulty']")
    page.wait_for_url("**/matrix.html?*")
    page.locator("#matrix a.wb-faulty:visible").click()
    page.wait_for_url("**/Trilu.html#on-onnxruntime")
    cells = page.locator("#on-onnxruntime ~ .wb-scroll").first.locator("th, td").all_inner_texts()
    grid = [text.replace("\n", "") for text in cells]
    assert grid == ["Version", "float32", "int64", "float16", "14 (opset 14+)", "✓2/2", "!1/2", "✕0/2"]
    assert "faulty at the edge" in page.inner_text(".wb-key")
    assert "profile, which is opsets 13-23" in page.inner_text("article")
    fault, refusal, disputed = page.locator("#on-onnxruntime ~ details").all()[:3]
    assert "Outside the profile, refuses float16 (2 cases)." in refusal.text_content()
    assert "Disputed" in disputed.text_content()
    (line,) = fault.locator("code").all_inner_texts()
    assert line == "workbench test Trilu --backend onnxruntime -k Trilu-14/lower-shifted/int64/runtime"
    assert "1 case: 1 pass" in workbench(*shlex.split(line)[1:]).stdout


def test_a_backends_page_has_its_faults_worst_first_and_filters_them(page):
    def shown(**filters):
        for name in ("verdict", "dtype", "data", "profile"):
            page.select_option(f"[name={name}]", filters.get(name, ""))
        rows = page.locator("#groups > li:not([hidden]) > p:first-child").all_text_contents()
        return [" ".join(text.split()[:2]) for text in rows]

    page.goto("coverage/")
    page.click(".wb-totals a[href='backends/onnxruntime.html']")
    assert shown() == [
        "Trilu wrong",
        "Exp crash",
        "Exp wrong",
        "Cos error",
        "feature.external-data error",
        "Trilu unsupported",
    ]
    assert shown(verdict="crash") == shown(verdict="fault", data="edge") == ["Exp crash"]
    assert shown(verdict="fault", profile="outside") == shown(dtype="float64") == ["Exp wrong"]
    assert shown(dtype="int64", data="edge") == []
    assert f"{MARKUP}1 case in Abs" in "".join(page.locator(".wb-waivers td").all_inner_texts())
    assert "float16 (rtol 0, atol 0.5)" in page.inner_text("article")


def test_wrong_values_and_messages_show_with_an_empty_cache(page):
    page.goto("coverage/ops/Neg.html")
    values = page.locator("#on-local ~ details[open] .wb-values").first
    texts = dict(zip(*(values.locator(tag).all_inner_texts()[::-1] for tag in ("dt", "dd")), strict=True))
    assert texts["input"].partition("=")[2] == texts["actual"].partition("=")[2] != texts["expected"].partition("=")[2]
    page.goto("coverage/backends/local.html")
    assert MARKUP in page.locator("#groups > li[data-verdict=error] samp").first.text_content()
    assert "values differ" in page.locator("#groups > li samp").first.text_content()


def test_a_shipped_fault_has_its_example_and_its_explanation(page):
    page.goto("coverage/backends/onnxruntime-shipped.html?op=Bernoulli&verdict=wrong")
    fault = page.locator("#groups > li:not([hidden])").first
    assert "The rule: The text says twice" in fault.locator(".wb-known").text_content()
    assert "--backend onnxruntime -k Bernoulli" in fault.locator(".wb-command").text_content()
    assert fault.locator("samp").text_content()


def test_every_command_names_a_backend_that_exists(site, built):
    lines = b"".join(content for name, content in site.items() if name.startswith("coverage/")).decode()
    found = set(re.findall(r"workbench test \S+ --backend (\S+)(?: --project (\S+))?", lines))
    assert ("rten", "examples/rten") in found
    for name, folder in found:
        assert load_project(BUILTIN_ROOT / folder if folder else built[0]).backend(name).name == name


def test_a_few_measured_ops_neither_hide_the_shipped_results_nor_give_a_percentage(page):
    page.goto("coverage/")
    own, shipped = (
        page.locator(f"#backends ~ .wb-scroll tr:has(a[href='backends/{name}.html'])").inner_text()
        for name in ("onnxruntime", "onnxruntime-shipped")
    )
    assert "%" not in own
    assert "%" in shipped


def test_models_lead_and_are_filtered_with_their_causes_and_what_adapt_does(page):
    page.goto("coverage/")
    assert page.locator("article h2").first.inner_text().startswith("Models")
    assert page.locator(".wb-models tbody tr").first.locator("td").all_inner_texts() == ["", "1 of 3", "1"]
    page.get_by_role("link", name="1 of 3").click()
    page.select_option("[name=task]", "text generation")
    page.select_option("[name=precision]", "float32")
    page.select_option("[name=exporter]", "torch legacy")
    page.get_by_label("Names or aliases").fill("bert, bloom, llama-cache")
    assert re.fullmatch(r"0/\d \+1↻", page.inner_text("[data-backend=onnxruntime] .wb-tally"))
    assert "adapt was not tried" in page.inner_text("#models tr[data-names='model.bloom']")
    assert not page.is_visible("#models tr[data-names='model.bert']")
    page.select_option("[name=status]", "runs once adapted")
    row = page.locator("#models tbody tr:not([hidden])")
    assert "Trilu: refuses the op\nadapt gets it running, with batch fixed." in row.inner_text()
    row.get_by_role("link", name="Trilu").click()
    page.wait_for_url("**/Trilu.html#on-onnxruntime")


def test_patterns_are_filtered_and_one_that_is_mostly_left_out_is_not_green(page):
    page.goto("coverage/patterns.html?backend=onnxruntime&op=qdq&status=partial")
    row = page.locator("#patterns tbody tr:not([hidden])")
    assert (row.locator("th").inner_text(), row.locator("td:visible small").inner_text()) == ("qdq-conv", "1/3")


def test_a_missing_op_leads_to_new_op_and_the_guide_and_back(page):
    page.goto("burn.html")
    page.get_by_role("link", name="the ops that it lacks").click()
    page.wait_for_url("**/matrix.html?backend=burn&status=missing")
    name = page.locator("#matrix tbody tr:not([hidden]) th a").first.inner_text()
    page.locator("#matrix a.wb-missing:visible").first.click()
    advice = page.locator("#on-burn ~ .wb-add").first
    assert f"workbench new-op {name} in a checkout of burn-onnx" in advice.inner_text()
    advice.get_by_role("link").click()
    page.wait_for_url("**/burn.html")


def test_a_long_list_of_samples_can_be_opened(page):
    page.goto("coverage/backends/onnxruntime.html?op=Cos")
    samples = page.locator("#groups > li:not([hidden]) .wb-samples")
    samples.scroll_into_view_if_needed()
    assert "s9" not in samples.inner_text()
    samples.get_by_text("and 24 more").click()
    assert len(set(re.findall(r"s\d+", samples.inner_text()))) == 30


def test_a_table_that_scrolls_says_so(page):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto("coverage/matrix.html")
    page.locator(".wb-wide").wait_for(state="visible")
    page.check("[name=backend][value=local]")
    page.locator(".wb-wide").wait_for(state="hidden")


def test_a_folder_is_found_without_its_slash(page):
    page.goto("coverage")
    assert page.inner_text("h1").startswith("Coverage")
    assert page.url.endswith("/coverage/")


def test_a_projects_text_stays_text(page):
    for name in ("index", "matrix", "backends/onnxruntime", "ops/Abs", "ops/Trilu"):
        page.goto(f"coverage/{name}.html")
        assert MARKUP in page.text_content("article")
        assert page.locator("article :is(img[src=x], a[href=x], a[href^=javascript], .highlight)").count() == 0
    assert page.locator("article p", has_text="Also known as").inner_text().endswith(f"{MARKUP}.")
    assert page.locator("article p code", has_text="quoted").inner_html() == "&lt;quoted&gt;"


def test_a_page_fits_a_phone_and_no_button_covers_a_command(page):
    page.set_viewport_size({"width": 390, "height": 700})
    ops = ("Resize", "Scan", "TreeEnsemble", "NegativeLogLikelihoodLoss", "Neg", "Trilu")
    for name in (
        "../tutorial",
        "../faults",
        "index",
        "models",
        "matrix",
        "backends/onnxruntime",
        "backends/local",
        *(f"ops/{op}" for op in ops),
    ):
        page.goto(f"coverage/{name}.html")
        page.evaluate("document.querySelectorAll('article details').forEach(each => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, name
        assert page.evaluate(
            "[...document.querySelectorAll('.wb-command code')].every(c => c.scrollWidth <= c.clientWidth)"
        )
    command = page.locator(".wb-command").first
    code, button = (command.locator(part).bounding_box() for part in ("code", "button"))
    assert code["x"] + code["width"] <= button["x"]


def test_an_ops_summary_is_a_whole_sentence_without_raw_mathematics(project):
    summaries = {op.name: signature(op)["summary"] for op in project.catalogue}
    assert [name for name, text in summaries.items() if "$" in text or not re.search(r"[^:]\.$", text)] == []
    assert "`Softmax(input, axis) = " in summaries["Softmax"]


def test_search_finds_the_right_page_first(page, address):
    page.goto("coverage/ops/Abs.html")
    page.get_by_role("button", name="Search").click()
    for words, found in [
        ("rust backend", "backends.html"),
        ("tract Resize", "coverage/ops/Resize.html"),
        ("gate CI", "ci.html"),
        ("grid_sample", "coverage/ops/GridSample.html"),
        ("TopK float16", "coverage/ops/TopK.html"),
        ("Clip-13", "coverage/ops/Clip.html"),
        ("conv2d", "coverage/ops/Conv.html"),
        ("LayerNorm", "coverage/ops/LayerNormalization.html"),
        ("quokka", "house"),
    ]:
        page.get_by_placeholder("Search").fill(words)
        first = page.locator("ol a[href*='h=']").first
        pytest.importorskip("playwright.sync_api").expect(first).to_have_attribute(
            "href", re.compile(f"^{re.escape(address + found)}"), timeout=PATIENCE
        )
    first.click()
    page.wait_for_url(f"{address}house*")


def test_a_wrong_address_leads_back_into_the_book(browser, site):
    with Server(0) as server:
        server.files = {"404.html": site["404.html"], **{f"{SUB_PATH}/{name}": each for name, each in site.items()}}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page()
        assert page.goto(f"{server.url}{SUB_PATH}/coverage/ops/Convv.html").status == 404
        page.click(f"a[href='{server.url}{SUB_PATH}/coverage/matrix.html']")
        assert page.inner_text("h1").startswith("Op matrix")
        page.close()
        server.shutdown()


def test_every_page_of_the_book_has_its_place_with_the_maintainers_last():
    groups = yaml.safe_load((Path(site_module.__file__).parent / "mkdocs.yml").read_text("utf-8"))["nav"]
    placed = {page for group in groups for pages in group.values() for page in pages if isinstance(page, str)}
    assert {path.name for path in (BUILTIN_ROOT / FOLDER).glob("*.md")} <= placed
    assert groups[-1] == {"Maintaining the workbench": ["architecture.md", "figures.md"]}


def test_with_only_the_pages_are_those_of_the_chosen_ops(tmp_path):
    project = parse_project(tmp_path, "profile: {ops: [Attention, Relu], only: true}")
    found = render(project, [Column(project, Results("mine")), column(project, "onnxruntime")])
    assert sorted(name for name in found.bodies if "/ops/" in name) == [
        f"coverage/ops/{op}.html" for op in ("Attention", "Relu")
    ]
    assert set(re.findall(r'ops/([^"]*)\.html', "".join(found.bodies.values()))) == {"Attention", "Relu"}


def test_a_second_build_shows_what_has_changed(built, site, tmp_path):
    root, *_, run = built
    path = root / "results/adapted/onnxruntime.yaml"
    path.write_text("model.bloom: {runs: true, fixed: [quokka]}\n")
    run(f"book build --out {tmp_path.as_posix()}")
    path.write_text(PROJECT["results/adapted/onnxruntime.yaml"])
    assert "with quokka fixed" in (tmp_path / "coverage/models.html").read_text("utf-8")
    assert (tmp_path / "coverage/backends/tract.html").read_bytes() == site["coverage/backends/tract.html"]
