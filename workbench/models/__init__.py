"""A user's own model: what blocks it, what to implement for it, and where its result goes wrong."""
