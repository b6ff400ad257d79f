"""Drawings of a clinic, for the terminal and as SVG."""
