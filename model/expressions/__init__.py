"""Terms, which may be unknown, and the user's expressions, which parse to them."""
