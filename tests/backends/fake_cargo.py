"""Stands in for cargo, as far as choosing crates goes. CARGO_IS gives its version, and CARGO_FAILS what goes wrong."""

import json
import os
import re
import sys
import time
import tomllib
from pathlib import Path

RUST_OF_RELEASE = {"0.23.0": "1.99", "0.22.0": "1.95", "0.21.0": "1.92"}
GIT = "git+https://example.org/burn?rev=abc#abcdef"


def packages(manifest):
    wanted = tomllib.loads(manifest.read_text())["workspace"]["dependencies"]["burn-onnx"]
    is_checkout = "path" in wanted and isinstance(wanted, dict)
    below = re.search(r"<([\d.]+)", str(wanted))
    exact = re.search(r"(?<!>)=([\d.]+)", str(wanted))
    version = exact[1] if exact else next(each for each in RUST_OF_RELEASE if not below or each < below[1])
    burn = {
        "version": version,
        "source": GIT if is_checkout else "registry+index",
        "rust_version": RUST_OF_RELEASE[version],
        "features": {"std": [], "flex": []},
    }
    importer = {**burn, "rust_version": None}
    if is_checkout:
        importer |= {"source": None, "manifest_path": f"{wanted['path']}/Cargo.toml"}
    return [{**importer, "name": "burn-onnx"}, {**burn, "name": "burn"}, {**burn, "name": "burn-store"}]


fails = os.environ.get("CARGO_FAILS")
if "-vV" in sys.argv:
    print(f"release: {os.environ['CARGO_IS']}\nhost: some-host")
elif "metadata" in sys.argv:
    if fails == "network" or (fails == "index" and "--offline" not in sys.argv):
        sys.exit("error: failed to get `burn-onnx`: Could not resolve host")
    print(json.dumps({"packages": packages(Path(re.search(r"--manifest-path=(.*)", "\n".join(sys.argv))[1]))}))
elif fails == "slowly":
    time.sleep(600)
else:
    span = {
        "is_primary": True,
        "label": None,
        "expansion": None,
        "file_name": str(Path.cwd() / "abs.rs"),
        "line_start": 3,
    }
    error = {
        "level": "error",
        "code": None,
        "message": "a typo",
        "rendered": "error: a typo\n --> abs.rs:3",
        "spans": [span],
    }
    print(json.dumps({"reason": "compiler-message", "message": error}))
    sys.exit(101)
