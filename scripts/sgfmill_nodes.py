"""Print the annotations and marks of a record's first game as sgfmill reads them: a JSON list, in pre-order.

usage: sgfmill_nodes.py FILE
"""

import json
import sys
from pathlib import Path
from typing import Any

from sgfmill import sgf, sgf_grammar

NAMES = ("B", "W", "N", "C", "BM", "TE", "DO", "IT", "GB", "GW", "DM", "UC", "V", "HO", "TR", "LB", "AR", "AB", "KO")


def main() -> None:
    first = sgf_grammar.parse_sgf_collection(Path(sys.argv[1]).read_bytes())[0]
    waiting = [sgf.Sgf_game.from_coarse_game_tree(first).get_root()]
    nodes: list[dict[str, Any]] = []
    while waiting:
        node = waiting.pop()
        nodes.append({name: node.get(name) for name in NAMES if node.has_property(name)})
        waiting.extend(reversed(list(node)))
    print(json.dumps(nodes, default=sorted))


if __name__ == "__main__":
    main()
