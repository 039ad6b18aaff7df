"""The parts of the solver. docs/solver.md explains them and why each cut is sound."""
