"""The whole game: a proven bound and a search for plans."""
