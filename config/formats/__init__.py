"""Where a language's dates and numbers differ from what Django gives that language."""
