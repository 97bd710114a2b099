custom_rules:
  - id: generated_code
    tool: [edit, write]
    write: "src/generated/**"
    forbid: true
    message: Change the source and run the generator.
