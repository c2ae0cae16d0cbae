"""What must hold of the suite as a whole."""

import os
import subprocess
import sys

from workbench.cases.generated import GeneratedSuite, provable, recipes
from workbench.cases.models import models
from workbench.files import BUILTIN_ROOT
from workbench.kit.registry import Kernel, Recipe
from workbench.oracle.loader import load_marked, reference_kernels
from workbench.project.schema import op_name

DIGEST = """
import gc, hashlib, sys
gc.set_threshold(100_000)
from workbench.cases.generated import GeneratedSuite
from workbench.cases.layout import case_files
from workbench.project.project import load_project

suite = GeneratedSuite(load_project())
for unit in suite.units()[::3][:: int(sys.argv[1])]:
    digest = hashlib.sha256()
    for case in suite.cases(unit, lambda _: True):
        digest.update(b"".join([case.id.encode(), *case_files(case).values()]))
    print(unit, digest.hexdigest())
"""


def test_every_op_has_a_kernel_and_a_recipe_or_a_reason(project):
    tagged = {op.name for op in project.catalogue if op.difficulty != "untagged"}
    assert tagged - set(provable(project)) == {"Gradient"}
    assert project.catalogue["Gradient"].note


def test_the_compact_suite_has_at_most_5000_cases_and_every_model(project):
    """It chooses among the cases that the other tests here have left in the cache."""
    suite = GeneratedSuite(project, is_compact=True)
    chosen = [case.op for unit in suite.units() for case in suite.cases(unit, bool)]
    assert len(chosen) <= 5000
    assert set(chosen) >= set(models(project))


def test_loading_by_name_misses_no_kernel_or_recipe(project):
    kernels = reference_kernels(project)
    assert all(
        each in kernels.of(op_name(*each.op.rpartition(".")[::2])) for each in load_marked(project, "reference", Kernel)
    )
    assert all(each in recipes(project, each.op) for each in load_marked(project, "test_graphs/recipes", Recipe))


def test_cases_are_the_same_bytes_in_any_process_and_order_and_from_the_cache(tmp_path):
    """On every third unit, since building all of them again would take a tenth of the tests' time."""

    def digests(step, **cache):
        env = {**os.environ, "PYTHONHASHSEED": str(step + 2), **cache}
        command = [sys.executable, "-c", DIGEST, str(step)]
        return set(subprocess.check_output(command, cwd=BUILTIN_ROOT, env=env, text=True).splitlines())

    forward = digests(1)
    assert len(forward) > 300
    assert forward == digests(-1, WORKBENCH_CACHE=str(tmp_path))
