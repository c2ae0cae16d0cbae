"""Tables, lists and pages, rendered from recorded results. Nothing here runs a case."""
