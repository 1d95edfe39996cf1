"""Checks the files whose servers cannot be installed from a package, against models made from their makers' schemas.

    schemas.py CUSTOM_RESOURCES DASHBOARD

It prints the queries that it finds as a Prometheus rule file, for promtool to parse.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from cloudcoil.models.keda.v1alpha1 import ScaledObject
from cloudcoil.models.prometheus_operator.v1 import ServiceMonitor
from cloudcoil.resources import Resource
from grafana_foundation_sdk.cog.encoder import JSONEncoder
from grafana_foundation_sdk.cog.plugins import register_default_plugins
from grafana_foundation_sdk.models.dashboard import Dashboard

MODELS: dict[str, type[Resource]] = {"ScaledObject": ScaledObject, "ServiceMonitor": ServiceMonitor}


def lost(given: object, kept: object, place: str) -> Iterator[str]:
    """The places of what a model dropped or changed. The models pass over a misspelt field in silence."""
    if isinstance(given, dict) and isinstance(kept, dict):
        for name, value in given.items():
            yield from lost(value, kept.get(name), f"{place}.{name}")
    elif isinstance(given, list) and isinstance(kept, list) and len(given) == len(kept):
        for number, pair in enumerate(zip(given, kept, strict=True)):
            yield from lost(*pair, f"{place}[{number}]")
    elif given != kept:
        yield place


def check_resource(resource: dict[str, Any]) -> Iterator[str]:
    kept = MODELS[resource["kind"]].model_validate(resource).model_dump(mode="json", by_alias=True)
    return lost(resource, kept, f"{resource['kind']} {resource['metadata']['name']}")


def check_dashboard(dashboard: dict[str, Any]) -> Iterator[str]:
    register_default_plugins()
    return lost(dashboard, json.loads(JSONEncoder().encode(Dashboard.from_json(dashboard))), "dashboard")


def main(resources_file: str, dashboard_file: str) -> None:
    resources = [it for it in yaml.safe_load_all(Path(resources_file).read_text()) if it["kind"] in MODELS]
    dashboard = json.loads(Path(dashboard_file).read_text())
    faults = [*(fault for resource in resources for fault in check_resource(resource)), *check_dashboard(dashboard)]
    if faults:
        sys.exit("Not in the schema:\n" + "\n".join(faults))

    queries = [trigger["metadata"]["query"] for it in resources for trigger in it["spec"].get("triggers", [])]
    for panel in dashboard["panels"]:
        queries += [target["expr"].replace("$__rate_interval", "5m") for target in panel["targets"]]
    rules = [{"record": f"query_{number}", "expr": query} for number, query in enumerate(queries)]
    print(yaml.safe_dump({"groups": [{"name": "queries", "rules": rules}]}))


if __name__ == "__main__":
    main(*sys.argv[1:])
