"""Running cases on a backend in isolated workers, and judging the answers."""
