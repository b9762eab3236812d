"""The exceptions. What the system refuses is an `OSError`, and a wrong argument a `ValueError` or a `TypeError`."""


class Error(Exception):
    """The base of kifu's own exceptions."""


class RecordError(Error, ValueError):
    """There is no game to be read. Lesser damage is recovered from, and listed among the findings."""


class EditError(Error, ValueError):
    """The format or the rules forbid an edit. Nothing has changed."""


class IllegalMoveError(EditError):
    """The rules of the game forbid a move."""


class NodeGoneError(Error, LookupError):
    """A node has been deleted, or the edit that made it has been undone."""


class FileChangedError(Error, OSError):
    """Another program has changed a file since it was read, so it is not saved over."""


class RecordWarning(UserWarning):
    """A scan has passed over something that it cannot read, or a picture lacks something."""
