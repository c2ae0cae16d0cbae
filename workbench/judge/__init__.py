"""Whether a backend's outputs are a right answer to a case. There is one judge, for a single node as for a model."""
