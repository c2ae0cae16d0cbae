"""Exports the models again: python export.py TABLE [NAME]...

TABLE is torch_models, genai_models, keras_models or classical_models. The packages are those of requirements.txt.
"""

import importlib
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from archive import Exported, save


def exports(row) -> Iterator[Exported]:
    """A row's model, and then its conversions."""
    yield (original := row.export())
    for chain in row.also:
        converted = original
        for step in chain.split("-"):
            converted = getattr(importlib.import_module("conversions"), step)(converted)
        yield replace(converted, name=f"{row.name}-{chain}")


if __name__ == "__main__":
    table, *names = sys.argv[1:]
    for row in importlib.import_module(table).MODELS:
        if row.name in names or not names:
            for exported in exports(row):
                save(exported, Path(__file__).parent.parent)
                print(exported.name)
