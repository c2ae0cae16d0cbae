"""Adding an op to a codebase: the pack engine, and the packs that it runs."""
