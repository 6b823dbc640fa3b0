"""Runs a command, and prints its peak memory after its output. Usage: measure_run.py COMMAND…"""

import resource
import subprocess
import sys

subprocess.run(sys.argv[1:], check=True)
print(f"Peak memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB")
