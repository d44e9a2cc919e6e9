"""From the engine's answer to what users get: entities, their names and the resolved text."""
