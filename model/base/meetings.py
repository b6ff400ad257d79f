"""Our rulings on the order in which rules of different expansions change one number."""
