"""The part of the report that `clinic solve --samples` adds."""

from .advice import describe

__all__ = ["describe"]
