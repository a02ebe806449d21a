"""Usage: GRAPHML METHOD SCALE. Prints the seconds taken, then the method's result for each word length, scaled."""
import math
import sys
import time

import igraph

path, method, scale = sys.argv[1:]
whole = igraph.Graph.Read_GraphML(path)
lengths = [len(name) for name in whole.vs["name"]]
graphs = [
    whole.induced_subgraph([node for node, length in enumerate(lengths) if length == wanted])
    for wanted in sorted(set(lengths))
]
began = time.perf_counter()
results = [getattr(graph, method)(directed=False) for graph in graphs]
print(time.perf_counter() - began, *(0 if math.isnan(x) else math.floor(x * int(scale) + 0.5) for x in results))
