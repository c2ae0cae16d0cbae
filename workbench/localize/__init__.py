"""Which nodes and groups of nodes in a graph a backend fails on, and the smallest graph that still shows a failure."""
