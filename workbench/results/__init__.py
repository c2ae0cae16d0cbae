"""Verdicts, the files that record them, and what they add up to."""
