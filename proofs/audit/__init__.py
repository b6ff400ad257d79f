"""The audit: where two expansions conflict or leave a gap, derived from their declarations."""
