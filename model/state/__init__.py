"""What is on the table: the board, the pieces, a position, and what follows from a clinic's tiles."""
