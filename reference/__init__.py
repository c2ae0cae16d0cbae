"""Kernels: numpy functions, written from the standard, that give the right answers."""
