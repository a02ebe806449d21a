"""Usage: EDGES PAIRS whole|component. Prints the seconds per pair, then the distance of each pair.

Each line of EDGES has two words, and perhaps a weight."""
import sys
import time

import networkit as nk

nk.setNumberOfThreads(1)
edges = [line.split() for line in open(sys.argv[1])]
weighted = len(edges[0]) == 3
whole, nodes = nk.Graph(weighted=weighted), {}
for start, target, *weight in edges:
    for word in start, target:
        if word not in nodes:
            nodes[word] = whole.addNode()
    whole.addEdge(nodes[start], nodes[target], *map(float, weight))

# A search sets up arrays as large as its graph, so it is fastest on just its component.
components = nk.components.ConnectedComponents(whole).run()
members, graphs, queries = components.getComponents(), {}, []
for line in open(sys.argv[2]):
    start, target = (nodes[word] for word in line.split())
    if sys.argv[3] == "whole":
        queries.append((whole, start, target))
        continue
    component = components.componentOfNode(start)
    if component not in graphs:
        part = nk.graphtools.subgraphFromNodes(whole, members[component])
        numbers = nk.graphtools.getContinuousNodeIds(part)
        graphs[component] = nk.graphtools.getCompactedGraph(part, numbers), numbers
    graph, numbers = graphs[component]
    queries.append((graph, numbers[start], numbers[target]))


def answer_all():
    # A search object hangs if it is used again. The last argument keeps the path,
    # without which NetworKit 11.2's Dijkstra crashes.
    search = nk.distance.BidirectionalDijkstra if weighted else nk.distance.BidirectionalBFS
    return [search(graph, start, target, weighted).run().getDistance() for graph, start, target in queries]


answers = answer_all()  # warms up
passes, began = 0, time.perf_counter()
while time.perf_counter() - began < 1.5:  # about as long as a run of ladder batch
    answer_all()
    passes += 1
print((time.perf_counter() - began) / passes / len(queries), *map(int, answers))
