"""The one graph type: building it, reading it from a file, editing it, and taking it apart."""
