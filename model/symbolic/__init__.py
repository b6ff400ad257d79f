"""One clinic that is not known yet, written in terms. Layouts, the actions of a round and claims all use it.

A solver says which pieces could be added, with a flag for each. This package states the rules on those
flags, and reads the clinic's quantities off them. It is the only statement of them beside the referee.
"""
