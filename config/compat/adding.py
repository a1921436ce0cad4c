from collections.abc import Callable


def adds_to(target: type) -> Callable[[type], type]:
    """A class decorator, which gives another class each name that the class defines."""

    def add(names: type) -> type:
        for name, value in vars(names).items():
            if not name.startswith("__"):
                setattr(target, name, value)
        return names

    return add
