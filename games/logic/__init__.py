"""The rules of play: state and action in, new state or a named refusal out."""
