"""The source of right answers: loads kernels and runs graphs with them."""
