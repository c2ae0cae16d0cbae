"""Recipes, and the test graphs that `workbench make-graph` writes from them."""
