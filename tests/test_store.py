"""What is kept on disk between runs."""

import os

import pytest

from workbench import store
from workbench.store import Store, digest_of, prune

posix = pytest.mark.skipif(os.name != "posix", reason="files have no such owners and modes")


@pytest.fixture
def kept(tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path / "cache"))
    kept = Store("kind", 1)
    kept.save("name", [1, 2])
    return kept


def test_a_value_comes_back_under_its_own_key_and_name_alone(kept):
    kept.save("Name", 3)
    assert [Store("kind", 1).load("name"), kept.load("Name"), Store("kind", 2).load("name")] == [[1, 2], 3, None]
    assert len({file.name.lower() for file in kept.folder.iterdir()}) == 2


def test_a_damaged_value_is_absent(kept):
    [file] = kept.folder.iterdir()
    file.write_bytes(file.read_bytes().replace(b"K\x02", b"K\x03"))
    assert kept.load("name") is None


@posix
@pytest.mark.parametrize("opened", ["*", "*/*/*"], ids=["folder", "file"])
def test_nothing_is_unpickled_that_others_could_have_written(kept, tmp_path, opened):
    next((tmp_path / "cache").glob(opened)).chmod(0o770)
    assert kept.load("name") is None


@posix
def test_nor_what_another_user_owns(kept, monkeypatch):
    monkeypatch.setattr(os, "getuid", lambda: kept.folder.stat().st_uid + 1)
    assert kept.load("name") is None


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, monkeypatch):
    (tmp_path / "a-file").touch()
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path / "a-file"))
    Store("kind").save("name", 1)
    prune()
    assert Store("kind").load("name") is None


def test_the_stores_used_longest_ago_go_whatever_else_lies_there(kept, monkeypatch):
    kept.clear()
    stores = [Store("kind", "of age", age) for age in range(4)]
    for age, each in enumerate(stores):
        each.save("name", bytes(100_000))
        os.utime(each.folder, (1000 - age, 1000 - age))
    (kept.folder.parent / ".DS_Store").touch()
    Store("kind", "of age", 3)  # opening one counts as using it
    monkeypatch.setattr(store, "MAX_BYTES", 250_000)
    prune()
    assert [each.folder.exists() for each in stores] == [True, False, False, True]


def test_a_digest_follows_names_and_contents(tmp_path):
    (file := tmp_path / "a").write_text("1")
    digests = [digest_of([tmp_path])]
    file.write_text("2")
    digests.append(digest_of([tmp_path]))
    file.rename(tmp_path / "b")
    assert len({*digests, digest_of([tmp_path])}) == 3
