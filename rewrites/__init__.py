"""Rewrites: other ways to say a node, which give the same answers for all values and sizes."""
