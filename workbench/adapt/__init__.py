"""Rewriting a model into what a backend gets right: `adapt`."""
