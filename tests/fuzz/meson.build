# The parsers' fuzzers.
