plugin: Any plugin that hides content
