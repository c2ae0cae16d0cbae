"""Where a backend's result for a model goes wrong: `verify`."""
