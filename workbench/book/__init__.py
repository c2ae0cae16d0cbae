"""The book: its pages gathered, built into a site in memory, and then served or written out."""
