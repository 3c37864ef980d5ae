tag: "1"
# The tag "failing" makes the migration fail.
migrationTag: "1"
