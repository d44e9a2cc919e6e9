"""From a parse to a record for each word: the pretrained encoder, its adapter, and their caches."""
