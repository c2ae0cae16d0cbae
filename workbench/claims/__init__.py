"""Hand-kept support tables, read as claims."""
