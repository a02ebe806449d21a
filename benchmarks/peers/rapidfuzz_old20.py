"""Usage: WORDS QUERIES. Prints the seconds that cdist takes, then 20 times each query's OLD20."""
import sys
import time

import numpy
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

words, queries = (open(path).read().split() for path in sys.argv[1:])
began = time.perf_counter()
distances = process.cdist(queries, words, scorer=Levenshtein.distance, dtype=numpy.uint8, workers=1)
seconds = time.perf_counter() - began
# Each query is listed, so its 21 nearest include itself, at 0.
print(seconds, *(int(numpy.partition(row, 20)[:21].sum()) for row in distances))
