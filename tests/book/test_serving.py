import os
import re
import signal
import subprocess
import sys
import threading
import webbrowser
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from workbench.book.server import Server, open_browser
from workbench.files import BUILTIN_ROOT


def test_a_busy_port_is_one_message_before_the_build(workbench):
    with Server(0) as other:
        host, port = other.server_address
        done = workbench("book", "open", "--port", port, status=2)
    assert host == "127.0.0.1"
    assert done.stderr == f"port {port} is in use. Choose another with --port, or any with --port 0.\n"


@pytest.mark.parametrize(("name", "starts"), [("firefox", True), ("/usr/bin/lynx", False), ("www-browser", False)])
def test_only_a_graphical_browser_is_started(monkeypatch, name, starts):
    started, browser = threading.Event(), webbrowser.GenericBrowser(name)
    monkeypatch.setattr(browser, "open", lambda url: started.set())
    monkeypatch.setattr(webbrowser, "get", lambda: browser)
    assert open_browser("http://127.0.0.1:3011/") is starts
    assert started.wait(30 if starts else 0) is starts


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a browser")
def test_open_serves_the_book_outside_a_project_until_ctrl_c(tmp_path):
    unset = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    with subprocess.Popen(
        [sys.executable, "-m", "workbench", "book", "open", "--port", "0"],
        cwd=tmp_path,
        env={**env, "PYTHONPATH": str(BUILTIN_ROOT), "TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits SIG_IGN
    ) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            get = build_opener(ProxyHandler({})).open
            assert b"ONNX workbench" in get(url).read()
            overview = get(f"{url}coverage/").read().decode()
            with pytest.raises(HTTPError, match="404"):
                get(f"{url}mkdocs.yml")
        finally:
            process.send_signal(signal.SIGINT)
        said = process.communicate()[1]
    ships_results = any((BUILTIN_ROOT / "results").glob("*.yaml"))
    assert ("ship with the workbench" if ships_results else "Nothing is recorded yet") in overview
    assert process.returncode == 0
    assert said.endswith("No browser was found, so open that address yourself.\n")
    assert list(tmp_path.iterdir()) == []
