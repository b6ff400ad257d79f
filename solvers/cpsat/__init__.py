"""CP-SAT for every solver: lowering terms to constraints, and running a model within a budget."""
