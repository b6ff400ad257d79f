"""The game itself: pieces, rules, the movement graph and the referee."""
