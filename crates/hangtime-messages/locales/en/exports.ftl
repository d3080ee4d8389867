### Exported scripts: their comments, and warnings about them.
