"""Generators of random valid nodes for `workbench fuzz`, in modules named like those of the kernels."""
