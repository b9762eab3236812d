"""What the package promises. A release may add to interface.txt, and never takes anything out of it."""

import dataclasses
import inspect
import os
from pathlib import Path

import kifu

LISTED = Path(__file__).with_name("interface.txt")


def parameters(function):
    signature = inspect.signature(function)
    bare = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
    return str(signature.replace(parameters=bare, return_annotation=signature.empty))


def lines(name, value):
    if inspect.isfunction(value):
        assert value.__doc__, name
        yield name + parameters(value)
    elif inspect.isclass(value):
        assert value.__doc__, name
        yield f"{name}({', '.join(base.__name__ for base in value.__bases__)})"
        fields = [field.name for field in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
        yield from (f"{name}.{field}" for field in fields)
        for key, member in vars(value).items():
            if not key.startswith("_") and key not in fields:
                yield from lines(f"{name}.{key}", member)
    else:
        is_settable = value.fset if isinstance(value, property) else hasattr(value, "__set__")
        yield name + (" = ..." if is_settable else "")


def test_the_public_names_are_the_listed_ones():
    modules = (kifu, kifu.gungi)
    names = [(f"{module.__name__}.{name}", getattr(module, name)) for module in modules for name in module.__all__]
    found = "".join(f"{line}\n" for name, value in names for line in lines(name, value))
    if os.environ.get("SNAPSHOTS") == "overwrite":
        LISTED.write_text(found)
    assert found == LISTED.read_text()


def test_type_checkers_find_the_hints():
    folder = Path(kifu.__file__).parent
    assert [(folder / name).is_file() for name in ("py.typed", "_native.pyi")] == [True, True]
