"""Usage: EDGES PAIRS whole|component. Prints the seconds per pair, then the steps of each pair."""
import sys
import time

import networkit as nk

nk.setNumberOfThreads(1)
whole, nodes = nk.Graph(), {}
for line in open(sys.argv[1]):
    for word in line.split():
        if word not in nodes:
            nodes[word] = whole.addNode()
    whole.addEdge(*(nodes[word] for word in line.split()))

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
    # A search object hangs if it is used again. False: do not keep the path.
    search = nk.distance.BidirectionalBFS
    return [search(graph, start, target, False).run().getDistance() for graph, start, target in queries]


PASSES = 20  # about as long as a run of ladder batch
answers = answer_all()  # warms up
began = time.perf_counter()
for _ in range(PASSES):
    answer_all()
print((time.perf_counter() - began) / PASSES / len(queries), *map(int, answers))
