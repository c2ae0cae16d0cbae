from workbench.results import cached, file


def test_a_kept_copy_is_used_only_while_it_and_the_file_are_unchanged(tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(cached, "MIN_CHARACTERS", 0)
    parsed, parse = [], file.parse
    monkeypatch.setattr(file, "parse", lambda *arguments: parsed.append(1) or parse(*arguments))

    def read(version):
        (path := tmp_path / "mine.yaml").write_text(f"format: 1\nbackend: mine\nversion: {version}\n")
        return cached.read_cached(path).version, len(parsed)

    assert [read("a"), read("a"), read("b")] == [("a", 1), ("a", 1), ("b", 2)]
    [kept] = tmp_path.glob("cache/*/results-*/mine.*")
    kept.write_bytes(kept.read_bytes()[:-1])
    assert read("b") == ("b", 3)
