"""The dodger: an opponent that puts off choosing its secret for as long as it can."""
