- id: context-layers
  name: Context Layers
  description: Checks the Markdown files that steer coding agents.
  language: node
  entry: context-layers check
  # Renaming any file can leave a dead path in a context file that did not change.
  always_run: true
  pass_filenames: false
  # Warnings do not fail the hook, and a passing hook's output is hidden.
  verbose: true
