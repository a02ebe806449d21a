"""Times NetworKit's bidirectional search.

Usage: EDGES PAIRS

Each line of EDGES has two words.
Prints the seconds per pair, then the distance of each pair.
"""
import sys
import time

import networkit as nk

SECONDS_TO_RUN = 1.5  # about as long as a run of ladder batch


def read_fields(path):
    with open(path) as lines:
        return [line.split() for line in lines]


def build_graph(edges):
    """Returns the graph, and the node of each word."""
    graph = nk.Graph()
    nodes = {}
    for start, target in edges:
        for word in start, target:
            if word not in nodes:
                nodes[word] = graph.addNode()
        graph.addEdge(nodes[start], nodes[target])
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


def answer_all(queries):
    # A search object hangs if it is used again. False drops the path.
    search = nk.distance.BidirectionalBFS
    return [search(graph, start, target, False).run().getDistance() for graph, start, target in queries]


def main():
    edges_path, pairs_path = sys.argv[1:]
    nk.setNumberOfThreads(1)
    edges = read_fields(edges_path)
    whole, nodes = build_graph(edges)
    pairs = [(nodes[start], nodes[target]) for start, target in read_fields(pairs_path)]
    queries = queries_by_component(whole, pairs)

    answers = answer_all(queries)  # warms up
    passes = 0
    began = time.perf_counter()
    while time.perf_counter() - began < SECONDS_TO_RUN:
        answer_all(queries)
        passes += 1
    seconds = time.perf_counter() - began
    print(seconds / passes / len(queries), *map(int, answers))


main()
