"""A Ray cluster on the loopback address. It prints that address, and lasts until its input is closed."""

import socket
import sys
from contextlib import ExitStack

from ray._private.node import Node
from ray.cluster_utils import Cluster

# Even with the dashboard and usage statistics off, this server asks the clouds' metadata addresses
# where it is running. Tasks do not need it.
assert hasattr(Node, "start_api_server")
Node.start_api_server = lambda *_, **__: None

# Left to choose these, a node waits on its agents, and gives up if the machine is busy.
PORTS = ("metrics_agent_port", "metrics_export_port", "dashboard_agent_listen_port", "runtime_env_agent_port")


def add_node(cluster, cores):
    with ExitStack() as held:
        ports = {
            name: held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
            for name in PORTS
        }
    return cluster.add_node(
        num_cpus=cores,
        resources={"TPU": 0},  # or it may ask Google's metadata address about them
        node_ip_address="127.0.0.1",
        include_dashboard=False,
        include_log_monitor=False,
        no_monitor=True,
        object_store_memory=80_000_000,
        **ports,
    )


if __name__ == "__main__":
    cluster = Cluster()
    add_node(cluster, 2)
    print(cluster.address, flush=True)
    sys.stdin.read()
    cluster.shutdown()
