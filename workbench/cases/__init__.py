"""Cases: built from samples, read from folders, and written in the standard test layout."""
