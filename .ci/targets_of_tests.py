"""Reads `ctest --show-only=json-v1`, and prints the build targets that those tests need."""

import json
import sys
from typing import Any

PREFIX = "builds-"


def targets_of(test: dict[str, Any]) -> list[str]:
    properties = {entry["name"]: entry["value"] for entry in test.get("properties", [])}
    named = [label.removeprefix(PREFIX) for label in properties.get("LABELS", []) if label.startswith(PREFIX)]
    return named or ["all", "tests"]


if __name__ == "__main__":
    print(*sorted({target for test in json.load(sys.stdin)["tests"] for target in targets_of(test)}))
