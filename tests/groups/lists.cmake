# The command's options, lists and trees. These start it hundreds of times, so one target of each kind
# runs them: Windows, musl, and 32-bit big-endian.
group_needs("the command" TARGET hotloop_cli)
command_tests(cli/usage cli/check cli/lists cli/cloud cli/trees)
