"""Random nodes and graphs, tried on a backend until one shows a fault."""
