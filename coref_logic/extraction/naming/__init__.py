"""The English of resolved text: which words name an entity, and where and how a name can be put."""
