"""A user's model as a case: its file, sizes for its open axes, and inputs that suit it."""
