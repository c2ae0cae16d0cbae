"""Making failures understood: what they have in common, and the smallest case that still shows one."""
