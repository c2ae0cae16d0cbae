"""What can be said of a node or a case, what sets failures apart, and the words for both."""
