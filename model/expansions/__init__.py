"""One file for each expansion. Each defines `page`, the `Expansion` that holds its declarations."""
