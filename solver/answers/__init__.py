"""A question for the solver and its answer, as the page, the API and the commands share them."""
