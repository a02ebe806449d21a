"""Times NetworKit's bidirectional searches.

Usage: EDGES PAIRS whole|component

Each line of EDGES has two words, and perhaps a weight.
Prints the seconds per pair, then the distance of each pair.
"""
import sys
import time

import networkit as nk

SECONDS_TO_RUN = 1.5  # about as long as a run of ladder batch


def read_fields(path):
    with open(path) as lines:
        return [line.split() for line in lines]


def build_graph(edges, weighted):
    """Returns the graph, and the node of each word."""
    graph = nk.Graph(weighted=weighted)
    nodes = {}
    for start, target, *weight in edges:
        for word in start, target:
            if word not in nodes:
                nodes[word] = graph.addNode()
        graph.addEdge(nodes[start], nodes[target], *map(float, weight))
    return graph, nodes


def queries_by_component(whole, pairs):
    """Returns each pair with a graph of only its component.

    A search sets up arrays as large as its graph, so this is its fastest case.
    """
    components = nk.components.ConnectedComponents(whole).run()
    members = components.getComponents()
    graphs = {}
    queries = []
    for start, target in pairs:
        component = components.componentOfNode(start)
        if component not in graphs:
            subgraph = nk.graphtools.subgraphFromNodes(whole, members[component])
            numbers = nk.graphtools.getContinuousNodeIds(subgraph)
            compacted = nk.graphtools.getCompactedGraph(subgraph, numbers)
            graphs[component] = (compacted, numbers)
        graph, numbers = graphs[component]
        queries.append((graph, numbers[start], numbers[target]))
    return queries


def answer_all(queries, weighted):
    # A search object hangs if it is used again. The last argument keeps the path,
    # without which NetworKit 11.2's Dijkstra crashes.
    search = nk.distance.BidirectionalDijkstra if weighted else nk.distance.BidirectionalBFS
    return [search(graph, start, target, weighted).run().getDistance() for graph, start, target in queries]


def main():
    edges_path, pairs_path, scope = sys.argv[1:]
    nk.setNumberOfThreads(1)
    edges = read_fields(edges_path)
    weighted = len(edges[0]) == 3
    whole, nodes = build_graph(edges, weighted)
    pairs = [(nodes[start], nodes[target]) for start, target in read_fields(pairs_path)]
    if scope == "whole":
        queries = [(whole, start, target) for start, target in pairs]
    else:
        queries = queries_by_component(whole, pairs)

    answers = answer_all(queries, weighted)  # warms up
    passes = 0
    began = time.perf_counter()
    while time.perf_counter() - began < SECONDS_TO_RUN:
        answer_all(queries, weighted)
        passes += 1
    seconds = time.perf_counter() - began
    print(seconds / passes / len(queries), *map(int, answers))


main()
