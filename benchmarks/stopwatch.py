"""What whole processes cost. Needs Linux or macOS.

This file runs as their parent, since a child's peak memory starts from its parent's, and a benchmark's may be large.
"""

import json
import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

WORKBENCH = [sys.executable, "-m", "workbench"]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak of the largest process
    status: int  # the worst
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:6.2f} s  {self.cpu_seconds:6.2f} s of CPU  {self.megabytes:6,.0f} MB"


def cost(
    folder: Path, *commands: list[str], repeat: int = 1, may_find_faults: bool = False, is_warm: bool = False
) -> Cost:
    """The quickest of some runs of commands side by side. Each has an empty cache, or if warm, the last run's."""
    runs = []
    for _ in range(repeat):
        if not is_warm:
            shutil.rmtree(folder / "cache", ignore_errors=True)
        env = {**os.environ, "ORT_DISABLE_TELEMETRY": "1", "WORKBENCH_CACHE": str(folder / "cache")}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode, as onnx's has here
        parent = [sys.executable, __file__, json.dumps(commands)]
        done = subprocess.run(parent, cwd=folder, env=env, capture_output=True, text=True, check=True)
        run = Cost(*json.loads(done.stdout))
        if run.status > (1 if may_find_faults else 0):
            sys.exit(f"{commands[0]} failed:\n{run.output}{done.stderr}")
        runs.append(run)
    return min(runs)


def _watch(commands: list[list[str]]) -> Cost:
    start = time.perf_counter()
    running = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for command in commands]
    output = "".join(process.communicate()[0] for process in running)
    seconds, usage = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    status = max(process.returncode % 256 for process in running)  # death by a signal is negative
    return Cost(seconds, usage.ru_utime + usage.ru_stime, megabytes, status, output)


if __name__ == "__main__":
    print(json.dumps(_watch(json.loads(sys.argv[1]))))
