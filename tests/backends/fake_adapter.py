"""An adapter for Identity that misbehaves as each model's name tells it to. It needs nothing but Python."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path


def wish(request):
    return re.search(rb"wish_([a-z_]+)_end", Path(request["model"]).read_bytes())[1].decode()


def obey(request):
    """Returns the reply."""
    output = Path(request["outputs"], "output_0.pb")
    shutil.copy(Path(request["inputs"], "input_0.pb"), output)
    match wish(request):
        case "segfault":
            os.kill(os.getpid(), signal.SIGSEGV)
        case "hang":
            child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
            Path(f"child-{child.pid}").touch()
            time.sleep(60)
        case "exit_zero":
            output.unlink()
            sys.exit(0)
        case "no_output":
            output.unlink()
        case "bad_output":
            output.write_bytes(b"\xff\xff\xff")
        case "pipe_output":
            output.unlink()
            os.mkfifo(output)
        case "open_shape":
            output.write_bytes(b"\x08" + b"\xff" * 9 + b"\x01" + output.read_bytes()[2:])
        case "extra_output":
            shutil.copy(output, output.with_name("output_1.pb"))
        case "wrong":
            output.write_bytes(output.read_bytes()[:-1] + b"\x00")
        case "refuse":
            sys.exit("no kernel for this")
        case "garbage":
            sys.stdout.buffer.write(b'\xff\xfe\n{broken\n[1]\n{"id": 3}\nno newline ')
        case "flood":
            for stream in (sys.stdout, sys.stderr):
                stream.write("x" * 5_000_000 + "{line\n" * 20_000)
        case "wrong_id":
            return {"id": "another", "status": "ok"}
        case "error":
            return {"id": request["id"], "status": "error", "message": "\x1b[31mboom"}
    return {"id": request["id"], "status": "ok", "message": None, "fatal": None}


def serve(batch):
    print(json.dumps({"protocol": 1, "name": "fake", "version": "7", "batch": batch}), flush=True)
    for message in map(json.loads, sys.stdin):
        requests = message.get("batch", [message])
        with Path("builds").open("a") as log:
            log.write(f"{len(requests)}\n")
        if "no_compile" in map(wish, requests):
            print(json.dumps({"id": message["id"], "status": "error", "message": "does not compile"}), flush=True)
            continue
        for request in requests:
            print(json.dumps(obey(request)), flush=True)


if sys.argv[1] == "serve":
    serve(int(sys.argv[2]))
else:
    obey(dict(zip(("id", "model", "inputs", "outputs"), sys.argv[1:], strict=True)))
