"""Times rapidfuzz on OLD20, the mean edit distance from a word to its 20 nearest.

Usage: WORDS QUERIES

Prints the seconds that cdist takes, then 20 times each query's OLD20.
"""
import sys
import time

import numpy
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein


def read_words(path):
    with open(path) as file:
        return file.read().split()


def sum_of_nearest(distances):
    # Each query is listed, so its 21 nearest include itself, at 0.
    nearest = numpy.partition(distances, 20)[:21]
    return int(nearest.sum())


def main():
    words = read_words(sys.argv[1])
    queries = read_words(sys.argv[2])
    began = time.perf_counter()
    distances = process.cdist(queries, words, scorer=Levenshtein.distance, dtype=numpy.uint8, workers=1)
    seconds = time.perf_counter() - began
    print(seconds, *(sum_of_nearest(row) for row in distances))


main()
