"""Graphs of a few nodes that exporters write or optimizers rewrite, each with its near misses."""
