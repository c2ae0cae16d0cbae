"""What small random data cannot show: large and degenerate shapes, extreme values, and attributes in pairs."""
