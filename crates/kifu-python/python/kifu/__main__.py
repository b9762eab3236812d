"""The `kifu` command."""

import signal
import sys

from kifu._native import run_command


def main() -> int:
    """Run the program with this process's arguments, and return its exit status."""
    # Python would only see Ctrl+C once the command has ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(["kifu", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
