from collections.abc import Callable


def adds_to(target: type) -> Callable[[type], type]:
    """A class decorator that copies the decorated class's attributes onto `target`."""

    def add(names: type) -> type:
        for name, value in vars(names).items():
            if not name.startswith("__"):
                setattr(target, name, value)
        return names

    return add
