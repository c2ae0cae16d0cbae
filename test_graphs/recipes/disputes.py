"""Gaps in the standard that several families of ops share."""

INTEGER_RESULT = "The standard does not say how a fractional result becomes an integer."
NAN_IN_ORDER = "The standard does not say whether NaN wins a comparison or is skipped."
