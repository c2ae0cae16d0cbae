"""Recipes, in modules named like those of the kernels."""
