"""Words, names and play sentences as people type them."""
