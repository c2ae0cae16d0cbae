"""A project: its ops.yaml, the names of its ops and their schemas."""
