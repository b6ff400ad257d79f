"""The engine: it plays the declared rules on a table, and asks a chooser for every decision."""
