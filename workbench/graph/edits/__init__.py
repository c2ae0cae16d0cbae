"""The one library of graph edits. Patterns enumerate them, `fuzz` samples them, and the shrinker and `adapt` undo them.

An edit returns a new graph, and never changes the nodes of the one that it is given.
"""
