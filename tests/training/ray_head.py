"""A Ray cluster on the loopback address. It prints that address, and lasts until its input is closed."""

import sys

import ray
from ray._private.node import Node

# Even with the dashboard and usage statistics off, this server asks the clouds' metadata addresses
# where it is running. Tasks do not need it.
assert hasattr(Node, "start_api_server")
Node.start_api_server = lambda *_, **__: None

context = ray.init(
    "local",
    num_cpus=2,
    num_gpus=0,
    resources={"TPU": 0},  # or it may ask Google's metadata address about them
    include_dashboard=False,
    log_to_driver=False,
    object_store_memory=80_000_000,
    _temp_dir=sys.argv[1],
)
print(context.address_info["gcs_address"], flush=True)
sys.stdin.read()
ray.shutdown()
