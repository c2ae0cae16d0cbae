"""Nodes on both sides of each ambiguity's condition, with all that its readings allow. See test_open_answers.py."""
