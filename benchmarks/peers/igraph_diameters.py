"""Usage: GRAPHML. Prints the seconds taken, then the diameter of each word length."""
import sys
import time

import igraph

whole = igraph.Graph.Read_GraphML(sys.argv[1])
lengths = [len(name) for name in whole.vs["name"]]
graphs = [
    whole.induced_subgraph([node for node, length in enumerate(lengths) if length == wanted])
    for wanted in sorted(set(lengths))
]
began = time.perf_counter()
diameters = [graph.diameter(directed=False) for graph in graphs]
print(time.perf_counter() - began, *diameters)
