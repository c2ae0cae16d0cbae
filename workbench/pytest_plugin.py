"""`pytest --workbench`. pytest loads this module on every run, so it imports nothing until it is asked for."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("workbench", "ONNX op cases")
    group.addoption("--workbench", action="store_true", help="Also run the workbench's cases, as one test each.")
    group.addoption("--workbench-backend", action="append", metavar="NAME", help="Repeatable. Default: as for `test`.")
    group.addoption("--workbench-op", action="append", metavar="OP", help="Repeatable. Default: every op.")


def pytest_configure(config: pytest.Config) -> None:
    if any(map(config.getoption, ("--workbench", "--workbench-backend", "--workbench-op"))):
        from workbench.cli.pytest_cases import CasePlugin

        config.pluginmanager.register(CasePlugin(config), "workbench-cases")
