about: Only some of its faults were read against the standard.
