"""One built site, read as files and in a browser."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import threading
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit
from xml.etree import ElementTree

import pytest

from workbench.book.server import Server
from workbench.book.site import FOLDER
from workbench.files import BUILTIN_ROOT, files_in, write_files
from workbench.project.custom import kept_ops

MARKUP = "<img src=x onerror=alert(1)> *starred* [link](x) {{ 7 * 7 }} <!-- body -->"
SUB_PATH = "repo"

PROJECT = {
    "ops.yaml": f"""
format: 1
backends:
  onnxruntime: {{}}
  hand: {{table: claims.md}}
ops:
  Trilu:
    aliases: ["{MARKUP}"]
    requests: ["javascript:alert(1)", "{MARKUP}"]
    note: "`<quoted>` {MARKUP}\\n~~~\\nfenced\\n~~~"
  my.domain.Swish_: {{signature: {{inputs: {{x: float32}}, outputs: {{y: float32}}}}}}
""",
    "claims.md": "| Op | Import |\n|--|--|\n| Trilu | yes |\n| Abs | no |\n",
    "results/onnxruntime.yaml": f"""
format: 1
backend: onnxruntime
version: "{MARKUP}"
ops:
  Abs-13:
    samples: [plain / float32 / runtime]
    outcome: {{pass: float32}}
  Trilu-14:
    samples: [upper lower-shifted empty / float32 int64 float16 / runtime]
    outcome: {{pass: float32 int64, unsupported: float16}}
    except: {{wrong: [lower-shifted / int64 / runtime, empty / float32 / runtime]}}
    disputed: empty
  feature.external-data-1:
    samples: [one / float32 / runtime]
    outcome: {{error: float32}}
""",
    "docs/contributor-book/house rulés.md": "# House rules\n\nA quokka: ![a dot](img/dot.svg)".encode("utf-16"),
    "docs/contributor-book/README.md": "# About these pages\n",
    "docs/contributor-book/img/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "docs/contributor-book/ci.md": (BUILTIN_ROOT / FOLDER / "ci.md").read_text("utf-8") + "\nOur CI is nightly.\n",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The project's folder after `book build`, and what that printed."""
    root, scratch = tmp_path_factory.mktemp("my projé"), tmp_path_factory.mktemp(".scratch")
    write_files({root / name: content for name, content in PROJECT.items()})
    done = subprocess.run(
        [sys.executable, "-m", "workbench", "book", "build"],
        cwd=root / "docs",
        env={**os.environ, "PYTHONPATH": str(BUILTIN_ROOT), "PYTHONUTF8": "1", "TMPDIR": str(scratch)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return root, scratch, done.stderr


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
    context.on("console", lambda message: message.type == "error" and problems.append(message.text))
    context.on("weberror", lambda error: problems.append(error.error))
    context.route(lambda url: not url.startswith(address), lambda r: (problems.append(r.request.url), r.abort()))
    yield context.new_page()
    context.close()
    assert problems == []


class Links(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.ids, self.links, self.loads = {""}, set(), set()
        self.feed(html.decode())

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.ids.add(attributes.get("id"))
        if target := attributes.get("href") or attributes.get("src"):
            (self.links if tag == "a" else self.loads).add(target)


def test_a_build_leaves_nothing_but_the_site(built):
    root, scratch, _ = built
    found = {path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file()}
    assert {name for name in found if not name.startswith("site/")} == set(PROJECT)
    assert list(scratch.iterdir()) == []


def test_no_link_is_broken_and_nothing_loads_from_outside(site, built):
    pages = {name: Links(content) for name, content in site.items() if name.endswith(".html")}
    broken = set()
    for name, parsed in pages.items():
        for target in parsed.loads | {link for link in parsed.links if not link.startswith(("https://", "http://"))}:
            url = urlsplit(urljoin(f"http://book/{SUB_PATH}/{name}", target))
            path = unquote(url.path + "index.html" * url.path.endswith("/")).removeprefix(f"/{SUB_PATH}/")
            if url.netloc != "book" or path not in site or (path in pages and url.fragment not in pages[path].ids):
                broken.add(f"{name}: {target}")
    assert len(pages) > 235
    assert not broken, "\n".join(sorted(broken))
    assert built[2] == "Building the book...\n"


def test_search_indexes_the_ops_but_not_their_cases(site):
    items = [item for item in json.loads(site["search.json"])["items"] if item["location"].startswith("coverage/")]
    (trilu,) = [item["text"] for item in items if item["location"].startswith("coverage/ops/Trilu.html")]
    assert "tril" in trilu
    assert "lower-shifted" not in trilu


def test_a_badge_counts_supported_ops_and_tells_claims_apart(site):
    titles = [ElementTree.fromstring(site[f"coverage/badges/{name}.svg"])[0].text for name in ("onnxruntime", "hand")]
    total = sum(name.startswith("coverage/ops/") and "feature." not in name for name in site) - len(kept_ops())
    assert titles == [f"onnxruntime: 1/{total} ONNX ops", f"hand: 1/{total} ONNX ops claimed"]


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
        return page.locator("#matrix tbody tr:not([hidden]) th").all_inner_texts()

    page.goto("coverage/matrix.html")
    everything = shown()
    for typed, ops in [("Batch_Norm", ["BatchNormalization"]), ("permute", ["Transpose"]), ("conv2d", ["Conv"])]:
        page.get_by_label("Name or alias").fill(typed)
        assert shown() == ops
    page.get_by_label("Name or alias").fill("no such op")
    assert page.inner_text("output") == "No op matches"
    page.get_by_label("Name or alias").fill("")
    assert shown() == everything

    page.select_option("[name=difficulty]", "hard")
    assert {"GRU", "Abs"} & set(shown()) == {"GRU"}
    page.select_option("[name=difficulty]", "top requested")
    assert shown() == ["Expand", "Slice", "Tile"]
    page.select_option("[name=difficulty]", "")
    page.select_option("[name=status]", "supported")
    assert shown() == ["Abs", "Trilu"]
    page.select_option("[name=backend]", "hand")
    page.reload()
    assert shown() == ["Trilu"]
    assert not page.get_by_role("link", name="Abs", exact=True).is_visible()


def test_the_overview_leads_to_a_failing_sample_and_its_command(page, workbench):
    page.goto("coverage/")
    assert "missing" in page.locator("tr", has_text="External data").inner_text()
    page.click(".wb-totals a[href*='backend=onnxruntime&status=faulty']")
    page.locator("#matrix a:visible", has_text="faulty").click()
    page.wait_for_url("**/Trilu.html#on-onnxruntime")
    grid = [text.replace("\n", "") for text in page.locator(".wb-grid :is(th, td)").all_inner_texts()]
    assert grid == ["Version", "float32", "int64", "float16", "14", "✓2/2", "!1/2", "✕0/2"]
    faults, refusals, disputed = page.locator("details").all()
    assert "outside the profile" in refusals.text_content()
    assert "empty disputed: wrong" in disputed.text_content()
    (line,) = faults.locator("code").all_inner_texts()
    assert line == "workbench test Trilu --backend onnxruntime -k Trilu-14/lower-shifted/int64/runtime"
    assert "1 case: 1 pass" in workbench(*shlex.split(line)[1:]).stdout


def test_a_projects_text_stays_text_and_a_page_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    for name in ("index", "matrix", "ops/Trilu"):
        page.goto(f"coverage/{name}.html")
        assert MARKUP in page.text_content("article")
        assert page.locator("article :is(img[src=x], a[href=x], a[href^=javascript], .highlight)").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator("article p", has_text="Also known as").inner_text().endswith(f"{MARKUP}.")
    assert page.locator("article p code", has_text="quoted").inner_html() == "&lt;quoted&gt;"


def test_search_finds_an_op_by_its_alias_and_a_projects_page(page, address):
    page.goto("coverage/ops/Abs.html")
    for word, found in [("starred", "coverage/ops/Trilu.html"), ("quokka", "house")]:
        page.get_by_role("button", name="Search").click()
        page.get_by_placeholder("Search").fill(word)
        page.locator(f"ol a[href*='{found}']").first.click()
        page.wait_for_url(f"{address}{found}*")
        assert word in page.inner_text("article")
