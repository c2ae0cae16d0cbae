"""What blocks a model on a backend, and what to implement first: `scan` and `next`."""
