"""The solver for programs: `POST /api/v1/solve`, and its description."""
