"""How torch says each op. These modules are loaded only when a graph is to be exported."""
