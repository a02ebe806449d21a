"""Times one of igraph's methods on the graph of each word length.

Usage: GRAPHML METHOD SCALE

Prints the seconds taken, then the method's result for each length, times SCALE and rounded.
"""
import math
import sys
import time

import igraph


def graphs_by_length(path):
    whole = igraph.Graph.Read_GraphML(path)
    lengths = [len(name) for name in whole.vs["name"]]
    graphs = []
    for wanted in sorted(set(lengths)):
        nodes = [node for node, length in enumerate(lengths) if length == wanted]
        graphs.append(whole.induced_subgraph(nodes))
    return graphs


def scaled(result, scale):
    if math.isnan(result):  # the mean distance in a graph with no edges
        return 0
    return math.floor(result * scale + 0.5)


def main():
    path, method, scale = sys.argv[1:]
    graphs = graphs_by_length(path)
    began = time.perf_counter()
    results = [getattr(graph, method)(directed=False) for graph in graphs]
    seconds = time.perf_counter() - began
    print(seconds, *(scaled(result, int(scale)) for result in results))


main()
