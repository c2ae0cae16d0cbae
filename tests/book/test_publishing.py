import os
from pathlib import Path

import pytest

from workbench.book import site as book_site
from workbench.book.publish import publish
from workbench.book.site import BuiltBook
from workbench.errors import WorkbenchError
from workbench.files import files_in, write_files

FIRST = BuiltBook({"index.html": b"first", "ops/Old.html": b"old"})
SECOND = BuiltBook({"index.html": b"second", "new.html": b"new"})


def contents(folder):
    return {name: path.read_bytes() for name, path in files_in(folder)}


def test_a_build_replaces_the_last_one_and_keeps_what_was_added(tmp_path):
    publish(FIRST, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    publish(SECOND, tmp_path)
    assert contents(tmp_path) == {**SECOND.files, "CNAME": b"mine"}
    assert not (tmp_path / "ops").exists()


def test_an_edited_page_that_is_no_longer_built_is_kept(tmp_path):
    publish(FIRST, tmp_path)
    (tmp_path / "ops/Old.html").write_bytes(b"mine")
    publish(SECOND, tmp_path)
    assert contents(tmp_path) == {**SECOND.files, "ops/Old.html": b"mine"}


@pytest.mark.parametrize("name", ["index.html", "new.html"])
def test_a_users_file_in_the_way_stops_the_build(tmp_path, name):
    publish(FIRST, tmp_path)
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(WorkbenchError, match=f"{name} was changed or added"):
        publish(SECOND, tmp_path)
    assert contents(tmp_path) == {**FIRST.files, name: b"mine"}


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")
def test_a_users_file_behind_a_link_is_not_overwritten(tmp_path):
    publish(SECOND, tmp_path / "site")
    write_files({tmp_path / "mine/Old.html": "mine"})
    (tmp_path / "site/ops").symlink_to(tmp_path / "mine")
    with pytest.raises(WorkbenchError, match="was changed or added"):
        publish(FIRST, tmp_path / "site")
    assert contents(tmp_path / "mine") == {"Old.html": b"mine"}


def test_a_write_that_fails_leaves_the_last_build_whole(tmp_path):
    publish(FIRST, tmp_path)
    (tmp_path / "new.html").mkdir()
    with pytest.raises(WorkbenchError, match="cannot be written"):
        publish(SECOND, tmp_path)
    assert contents(tmp_path) == FIRST.files


@pytest.mark.parametrize(
    ("out", "message"),
    [("mine", "is left alone"), ("mine/notes.txt", "is a file"), ("docs/contributor-book/site", "book's sources")],
)
def test_only_a_folder_of_our_own_is_written(workbench, tmp_path, out, message):
    write_files({tmp_path / "mine/notes.txt": "mine"})
    assert message in workbench("book", "build", "--out", out, status=2).stderr
    assert contents(tmp_path) == {"mine/notes.txt": b"mine"}


def test_a_page_that_cannot_be_read_leaves_the_last_build_whole(workbench, tmp_path):
    publish(FIRST, tmp_path / "site")
    write_files({tmp_path / "docs/contributor-book/bad.md": b"# Caf\xe9"})
    assert f"{Path('contributor-book/bad.md')}: is not UTF-8" in workbench("book", "build", status=2).stderr
    assert contents(tmp_path / "site") == FIRST.files


def test_a_failure_of_zensical_is_one_message():
    with pytest.raises(WorkbenchError, match=r"the book was not built: .*site_name"):
        book_site._run_zensical({}, {"index.md": b"# Home"})
