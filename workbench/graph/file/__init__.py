"""A model file, read without its weights."""
